/** What any message must meet to leave by WhatsApp, and the jobs that the `whatsapp` feature runs for a chat. */
import { z } from "zod";
import type { Visit } from "~/access/operation.server";
import { inMegabytes } from "~/platform/limits";
import { conflict, invalidField, Refusal } from "~/platform/refusal";
import { asMedia, captionCharacters, isWindowOpen } from "~/platform/whatsapp/rules";
import type { ChatRow } from "./records.server";

export const deliverChatJob = { name: "deliverChat", payload: z.object({ chatId: z.uuid() }) };
export const confirmReadingJob = { name: "confirmReading", payload: z.object({ waMessageId: z.string() }) };

export function requireConnection({ settings }: Pick<Visit, "settings">): void {
  if (!settings.whatsapp) throw conflict("chats.notConnected");
}

export function requireOpenWindow(chat: ChatRow, now: Date): void {
  if (!isWindowOpen(chat.lastInboundAt, now)) throw conflict("chats.windowClosed");
}

export function requireSendableFile(
  file: { name: string; sniffedType: string; bytes: { size: number } },
  caption: string,
): void {
  const { name } = file;
  const media = asMedia(file);
  if (!media) throw new Refusal(415, "chats.notForWhatsApp", { values: { name } });
  if (file.bytes.size === 0) throw invalidField("file", "input.emptyFile", { name });
  if (file.bytes.size > media.mostBytes)
    throw new Refusal(413, "input.fileTooLarge", { values: { name, limit: inMegabytes(media.mostBytes) } });
  if (caption && media.kind === "audio") throw invalidField("value", "chats.audioHasNoCaption");
  if (caption.length > captionCharacters)
    throw invalidField("value", "chats.captionTooLong", { limit: captionCharacters });
}
