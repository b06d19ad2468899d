import { eq } from "drizzle-orm";
import { z } from "zod";
import { messages } from "~db/schema/chats";
import { visitAsSystem, type Visit } from "~/access/operation.server";
import { lockChat, type MessageRow } from "~/features/chats/records.server";
import { amendMessage, keepAttachment, rereadMessage } from "~/features/chats/write-message.server";
import { daysFrom } from "~/platform/days";
import { receiveUpload, Upload } from "~/platform/files/upload.server";
import { log } from "~/platform/log.server";
import { defineJob, enqueue, type Job } from "~/platform/queue/jobs.server";
import { Refusal } from "~/platform/refusal";
import { transact } from "~/platform/transact.server";
import { wallClockIn } from "~/platform/wall-clock";
import { explainCode } from "~/platform/whatsapp/failures";
import { GraphError, openMedia } from "~/platform/whatsapp/graph.server";
import { documentBytes } from "~/platform/whatsapp/rules";
import { noteError } from "../errors.server";

/** How long Meta keeps a file. */
const keptDays = 7;
/** Waits of 1, 2, 4… seconds and then of an hour, which add up to those days. */
const mostAttempts = 180;

const wanted = z.object({ messageId: z.uuid(), attempt: z.int().default(0) });

/** Only a document comes with a name. The message's number tells apart photos that were sent together. */
function nameFile({ firm }: Visit, { createdAt, seq }: MessageRow, { sniffedType }: Upload): string {
  const { day, time } = wallClockIn(firm.timeZone, createdAt);
  const subtype = /^(?:image|audio|video|application)\/(?:x-)?(\w{3,4})(?:;|$)/.exec(sniffedType)?.[1];
  const extension = sniffedType === "audio/mpeg" ? "mp3" : subtype;
  return [`WhatsApp ${day} ${time.replace(":", "")}-${seq}`, extension].filter(Boolean).join(".");
}

export const copyMedia: Job<typeof wanted> = defineJob({
  name: "copyWhatsAppMedia",
  payload: wanted,

  async run(services, { messageId, attempt }) {
    const { db, settings, files, now } = services;
    const [message] = await db.select().from(messages).where(eq(messages.id, messageId));
    const media = message?.details.media;
    if (!media || message.fileId || !settings.whatsapp) return;

    const visit = await visitAsSystem(services);
    const outcome = await openMedia(settings.whatsapp, media.id)
      .then((content) => receiveUpload(files, media.name, content, documentBytes))
      .catch((error: Error) => error);

    await transact(db, async (tx) => {
      const { chat } = await lockChat(tx, message.chatId);
      const current = await rereadMessage(tx, messageId);
      if (current.fileId) return;
      if (outcome instanceof Upload) {
        const name = media.name ? outcome.name : nameFile(visit, message, outcome);
        const fileId = await keepAttachment(tx, new Upload(name, outcome.sniffedType, outcome.bytes), now());
        return void (await amendMessage(tx, chat, current, { fileId, details: { media: undefined } }));
      }

      log.warn({ messageId, error: outcome }, "A WhatsApp file could not be copied.");
      if (outcome instanceof GraphError) await noteError(tx, visit, outcome);
      const isRefused =
        outcome instanceof GraphError
          ? explainCode(outcome.code).action === "drop"
          : outcome instanceof Refusal;
      if (isRefused || attempt >= mostAttempts || now() > daysFrom(message.createdAt, keptDays))
        return void (await amendMessage(tx, chat, current, {
          details: { media: { ...media, isLost: true } },
        }));

      const runAt = new Date(now().getTime() + Math.min(2 ** attempt, 3600) * 1000);
      await enqueue(tx, copyMedia, { messageId, attempt: attempt + 1 }, { runAt });
    });
  },
});
