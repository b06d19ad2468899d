import { eq } from "drizzle-orm";
import { z } from "zod";
import { whatsappTemplates } from "~db/schema/whatsapp";
import { defineOperation } from "~/access/operation.server";
import { contactIdOf, findVisibleChat, oneChat } from "~/features/chats/records.server";
import { clientKey, findRepeat, viewMessage } from "~/features/chats/send-message.server";
import { requireConnection, requireSendableFile } from "~/features/chats/whatsapp.server";
import { addMessage, keepAttachment } from "~/features/chats/write-message.server";
import { findVisibleContact, requireNotArchived } from "~/features/contacts/records.server";
import { upload, type Upload } from "~/platform/files/upload.server";
import { anyText, id, optional } from "~/platform/input/fields.server";
import { singleSpaced } from "~/platform/one-line";
import { conflict, found, invalid, invalidField } from "~/platform/refusal";
import { transact } from "~/platform/transact.server";
import { asMedia } from "~/platform/whatsapp/rules";
import { isOwnNumber, lockVisibleLine, readNumber } from "../records.server";
import { prepareFilling } from "./fill-for-staff.server";
import {
  asMessage,
  fileKindOf,
  isInLanguage,
  isMarketing,
  isSendable,
  listOverruns,
  signInMark,
  type TemplateRow,
  type Values,
} from "./slots";

const needs = ["staff", "chats:list", "chats:send"] as const;

export const offeredTemplate = z.object({
  id: z.string(),
  name: z.string(),
  language: z.string(),
  isMarketing: z.boolean(),
  parts: z.object({
    headerFormat: z.string().nullable(),
    header: z.string(),
    body: z.string(),
    footer: z.string(),
    buttons: z.array(z.object({ type: z.string(), text: z.string(), url: z.string() })),
  }),
  values: z.record(z.string(), z.string()).describe("Each variable, filled from the contact where it can be"),
});
export type OfferedTemplate = z.infer<typeof offeredTemplate>;

/** Those that can be sent in this chat, the contact's language first. */
export const offerTemplates = defineOperation({
  needs,
  input: oneChat,

  async run(context, { chatId }): Promise<OfferedTemplate[]> {
    const { db, actor } = context;
    const chat = await findVisibleChat(db, actor, chatId);
    const number = found(await readNumber(db, chatId));
    const contact = await findVisibleContact(db, actor, contactIdOf(chat));
    const isOwn = await isOwnNumber(db, { chat, contact, number });
    const { fill, language } = await prepareFilling(context, contact.id);
    const templates = await db.select().from(whatsappTemplates).orderBy(whatsappTemplates.name);

    return templates
      .filter((template) => isSendable(template) && !(number.optedOutAt && isMarketing(template)))
      .filter((template) => isOwn || !fill(template).signsIn)
      .sort((one, other) => Number(isInLanguage(other, language)) - Number(isInLanguage(one, language)))
      .map((template) => ({
        id: template.id,
        name: template.name,
        language: template.language,
        isMarketing: isMarketing(template),
        parts: template.parts,
        values: fill(template).values,
      }));
  },
});

function requireHeaderFile({ parts }: TemplateRow, file: Upload | null | undefined): Upload | null {
  const kind = fileKindOf(parts);
  if (!kind) return null;
  if (!file || asMedia(file)?.kind !== kind) throw invalidField("file", "whatsapp.needsFile");
  requireSendableFile(file, "");
  return file;
}

function requireValues({ parts }: TemplateRow, filled: Record<string, string>, typed: Values) {
  const entries = Object.entries(filled).map(
    ([key, value]) => [key, value === signInMark ? value : singleSpaced(typed[key] ?? value)] as const,
  );
  const empty = entries.filter(([, value]) => !value);
  if (empty.length > 0)
    throw invalid(Object.fromEntries(empty.map(([key]) => [`values.${key}`, { code: "input.required" }])));

  const values = Object.fromEntries(entries);
  const [overrun] = listOverruns(parts, values);
  if (overrun) throw invalidField(`values.${overrun.key}`, "whatsapp.valueTooLong", { limit: overrun.limit });
  return values;
}

export const sendTemplate = defineOperation({
  needs,
  input: oneChat.extend({
    templateId: id,
    values: z
      .record(z.string(), anyText(1000))
      .default({})
      .describe("One that is left out is filled from the contact"),
    file: optional(upload).describe("For a template whose header is a file"),
    clientKey,
  }),

  run: (context, input) =>
    transact(context.db, async (tx) => {
      const { actor, now } = context;
      const line = await lockVisibleLine(tx, actor, input.chatId);
      const { chat, contact, number } = line;
      const earlier = await findRepeat(tx, actor, input);
      if (earlier) return earlier;
      requireConnection(context);
      requireNotArchived(contact);

      const [template] = await tx
        .select()
        .from(whatsappTemplates)
        .where(eq(whatsappTemplates.id, input.templateId));
      if (!template || !isSendable(template)) throw invalidField("templateId", "whatsapp.notApproved");
      if (number.optedOutAt && isMarketing(template)) throw conflict("whatsapp.optedOut");

      const { values, signsIn } = (await prepareFilling({ ...context, db: tx }, contact.id)).fill(template);
      if (signsIn && !(await isOwnNumber(tx, line))) throw conflict("whatsapp.notConfirmed");
      const { body, details } = asMessage(template, requireValues(template, values, input.values));
      const file = requireHeaderFile(template, input.file);
      const message = await addMessage(tx, chat, {
        body,
        details: signsIn ? { ...details, signInLink: "signIn" } : details,
        authorId: actor.userId,
        direction: "outbound",
        internal: false,
        fileId: file && (await keepAttachment(tx, file, now())),
        clientKey: input.clientKey,
        status: "pending",
        createdAt: now(),
      });
      return viewMessage(tx, actor, message);
    }),
});
