import { and, eq, type SQL } from "drizzle-orm";
import { only, type Transaction } from "~db/client.server";
import { chats, messages } from "~db/schema/chats";
import { authorize, isStaff } from "~/access/actor";
import { defineOperation } from "~/access/operation.server";
import { requireNotArchived } from "~/features/contacts/records.server";
import { keepFile } from "~/platform/files/keep.server";
import { isPhoto } from "~/platform/files/kinds";
import { makePreview } from "~/platform/files/previews.server";
import { upload } from "~/platform/files/upload.server";
import { flag, optional, text, verbatimText } from "~/platform/input/fields.server";
import { limits } from "~/platform/limits";
import { enqueue } from "~/platform/queue/jobs.server";
import { invalidField } from "~/platform/refusal";
import { transact } from "~/platform/transact.server";
import { announceMessage } from "./announce.server";
import { listMessageViews } from "./message-views.server";
import { tellAddressees } from "./notices.server";
import { lockVisibleChat, oneChat, type ChatRow } from "./records.server";

type MessageRow = typeof messages.$inferSelect;

export const sendMessage = defineOperation({
  needs: ["chats:send", "chats:list"],
  input: oneChat.extend({
    value: optional(verbatimText(limits.chatCharacters)).describe("The text. It may be empty beside a file"),
    file: optional(upload),
    clientKey: optional(text(200)).describe("Sending the same key again gives back the first message"),
    internal: flag.describe("A note that only staff see"),
  }),

  async run({ db, actor, now }, { chatId, value, file, clientKey, internal }) {
    if (internal) authorize(actor, "staff");

    return transact(db, async (tx) => {
      const findMessage = (where: SQL | undefined) => listMessageViews(tx, actor, where, 1);
      const { chat, contact } = await lockVisibleChat(tx, actor, chatId);
      if (!value && !file) throw invalidField("value", "chats.empty");

      const isOwn = and(eq(messages.chatId, chatId), eq(messages.authorId, actor.userId));
      const [earlier] = clientKey ? await findMessage(and(isOwn, eq(messages.clientKey, clientKey))) : [];
      if (earlier) return earlier;
      requireNotArchived(contact);

      const createdAt = now();
      const message = only(
        await tx
          .insert(messages)
          .values({
            chatId,
            seq: chat.lastSeq + 1,
            authorId: actor.userId,
            direction: isStaff(actor) ? "outbound" : "inbound",
            internal,
            body: value ?? "",
            fileId: file ? await keepFile(tx, file, createdAt) : null,
            clientKey,
            createdAt,
          })
          .returning(),
      );
      await noteActivity(tx, chat, message);
      if (message.fileId && file && isPhoto(file.sniffedType))
        await enqueue(tx, makePreview, { fileId: message.fileId });
      await announceMessage(tx, chat, message);
      const view = only(await findMessage(eq(messages.id, message.id)));
      await tellAddressees(tx, view);
      return view;
    });
  },
});

async function noteActivity(
  tx: Transaction,
  chat: ChatRow,
  { seq, createdAt, internal, direction }: MessageRow,
) {
  const waitingSince = direction === "inbound" ? (chat.waitingSince ?? createdAt) : null;
  await tx
    .update(chats)
    .set({
      lastSeq: seq,
      lastMessageAt: createdAt,
      ...(!internal && { lastPublicAt: createdAt, waitingSince }),
    })
    .where(eq(chats.id, chat.id));
}
