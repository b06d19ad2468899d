/** Lets a person play a customer's phone. */
import { z } from "zod";
import { defineOperation, type Context } from "~/access/operation.server";
import { findVisibleChat } from "~/features/chats/records.server";
import { formatPhone, parsePhone } from "~/features/contacts/phones.server";
import { translators } from "~/i18n/translate.server";
import { receiveUpload, upload, type Upload } from "~/platform/files/upload.server";
import { anyText, flag, optional, text, verbatimText } from "~/platform/input/fields.server";
import { limits } from "~/platform/limits";
import { invalidField } from "~/platform/refusal";
import { toWaId } from "../numbers";
import { findNumber } from "../records.server";
import { callWebhook, memory, remember, rememberFile, requireSimulator, statusOf } from "./memory.server";
import { makeTone } from "./tone.server";

const needs = ["staff", "chats:list"] as const;

const holder = z.object({ phone: optional(anyText(40)), name: optional(anyText(100)) });

export const getPhone = defineOperation({
  needs,
  input: holder,

  async run(context, { phone, name }) {
    requireSimulator(context);
    const number = phone ? parsePhone(phone, context.firm) : null;
    const waId = toWaId(number ?? "");
    const known = await findNumber(context.db, { waId });
    const chat = known && (await findVisibleChat(context.db, context.actor, known.chatId).catch(() => null));
    const isAnothers = Boolean(known && !chat);
    return {
      number: number && formatPhone(number),
      name: name ?? "",
      messages: isAnothers ? [] : memory.messages.filter((message) => message.waId === waId),
      chatId: chat?.id ?? null,
      isAnothers,
      willFail: memory.failing.has(waId),
    };
  },
});

function requireWaId({ firm }: Context, phone: string): string {
  const number = parsePhone(phone, firm);
  if (!number) throw invalidField("phone", "auth.notAPhone");
  return toWaId(number);
}

function asMediaMessage(file: Upload, caption: string | undefined): object {
  const [family = ""] = file.sniffedType.split("/");
  const type = ["image", "audio", "video"].includes(family) ? family : "document";
  const extras = { audio: { voice: true }, document: { caption, filename: file.name } }[type] ?? { caption };
  return { type, [type]: { id: rememberFile(file), mime_type: file.sniffedType, ...extras } };
}

export const failNextMessage = defineOperation({
  needs,
  input: z.object({ phone: text(40) }),

  run(context, { phone }) {
    requireSimulator(context);
    memory.failing.add(requireWaId(context, phone));
    return Promise.resolve();
  },
});

const card = { name: { formatted_name: "Camila Rojas" }, phones: [{ phone: "+57 300 555 9001" }] };
const bogota = { latitude: 4.598, longitude: -74.076, name: "Plaza de Bolívar", address: "Bogotá" };

export const writeAsCustomer = defineOperation({
  needs,
  input: holder.extend({
    phone: text(40),
    value: optional(verbatimText(limits.chatCharacters)),
    file: optional(upload),
    reply: optional(text(100)),
    extra: optional(z.enum(["voice", "place", "card", "reaction"])),
    isFromAd: flag,
    isOld: flag,
  }),

  async run(context, { phone, name, value, reply, extra, isFromAd, isOld, ...input }) {
    const whatsapp = requireSimulator(context);
    const waId = requireWaId(context, phone);
    const t = translators[context.language].getFixedT(null, "whatsapp");
    const theirs = memory.messages.filter((each) => each.waId === waId && each.isFromFirm);
    const tone =
      extra === "voice" ? await receiveUpload(context.files, t("simulator.voice"), makeTone()) : null;
    const file = extra || reply ? tone : input.file;
    if (value && file?.sniffedType.startsWith("audio/"))
      throw invalidField("value", "chats.audioHasNoCaption");

    function choose(): [shown: string, content: object] {
      const reaction = { message_id: theirs.at(-1)?.id, emoji: "👍" };
      if (extra === "place") return [`📍 ${bogota.name}`, { type: "location", location: bogota }];
      if (extra === "card") return [`👤 ${card.name.formatted_name}`, { type: "contacts", contacts: [card] }];
      if (extra === "reaction" && reaction.message_id)
        return [reaction.emoji, { type: "reaction", reaction }];
      if (reply) return [reply, { type: "button", button: { text: reply, payload: reply } }];
      if (file) return [value ?? "", asMediaMessage(file, value ?? undefined)];
      if (!value) throw invalidField("value", "chats.empty");
      return [value, { type: "text", text: { body: value } }];
    }
    const [shown, content] = choose();
    const at = new Date(Date.now() - (isOld ? 26 * 3_600_000 : 0));
    const id = remember({
      waId,
      isFromFirm: false,
      text: shown,
      fileName: file?.name ?? null,
      at: at.toISOString(),
    });
    const referral = isFromAd
      ? { source_type: "ad", source_id: "120210", headline: t("simulator.adHeadline") }
      : undefined;

    // Whoever writes has read what came before.
    const unread = theirs.filter(({ isRead }) => !isRead);
    for (const each of unread) each.isRead = true;
    await callWebhook(whatsapp, {
      contacts: [{ wa_id: waId, profile: { name: name ?? undefined } }],
      messages: [
        { id, from: waId, timestamp: String(Math.floor(at.getTime() / 1000)), referral, ...content },
      ],
      statuses: unread.map((each) => statusOf(each.id, waId, "read")),
    });
  },
});
