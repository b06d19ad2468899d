/** The messages that the product sends by itself. The caller holds the chat's lock. */
import { and, eq } from "drizzle-orm";
import type { Transaction } from "~db/client.server";
import type { MessageDetails } from "~db/message-details";
import { whatsappTemplates } from "~db/schema/whatsapp";
import type { whatsappNotices } from "~db/vocabulary";
import type { Visit } from "~/access/operation.server";
import { aboutChat, type ChatRow } from "~/features/chats/records.server";
import { addMessage, type NewMessage } from "~/features/chats/write-message.server";
import type { Language } from "~/i18n/languages";
import { recordEvent } from "~/platform/events/record.server";
import { limits } from "~/platform/limits";
import { ownCodes } from "~/platform/whatsapp/failures";
import { isWindowOpen } from "~/platform/whatsapp/rules";
import { getAccount } from "../records.server";
import { asMessage, bindValues, closestInLanguage, cutToFit, slotsOf, type Values } from "../templates/slots";

type Content = Pick<NewMessage, "body" | "details" | "status" | "failureCode">;

export function sendAutomatic(
  tx: Transaction,
  visit: Visit,
  chat: ChatRow,
  { details, ...content }: Content,
) {
  return addMessage(tx, chat, {
    direction: "outbound",
    internal: false,
    status: "pending",
    details: { ...details, origin: "automatic" },
    createdAt: visit.now(),
    ...content,
  });
}

interface Notice {
  name: (typeof whatsappNotices)[number];
  language: Language;
  /** What it says while the window is open. */
  text: string;
  /** What fills its template when it is not. */
  variables: Values;
  details?: MessageDetails;
}

/** One that no template can carry is left in the chat as failed, so that staff know that the customer was not told. */
export async function sendNotice(
  tx: Transaction,
  visit: Visit,
  chat: ChatRow,
  notice: Notice,
): Promise<void> {
  const { details } = notice;
  const body = notice.text.slice(0, limits.chatCharacters).toWellFormed();
  if (isWindowOpen(chat.lastInboundAt, visit.now()))
    return void (await sendAutomatic(tx, visit, chat, { body, details }));

  const name = (await getAccount(tx)).noticeTemplates[notice.name] ?? "";
  const approved = await tx
    .select()
    .from(whatsappTemplates)
    .where(and(eq(whatsappTemplates.name, name), eq(whatsappTemplates.status, "APPROVED")));
  const template = closestInLanguage(approved, notice.language);
  if (!template) {
    await sendAutomatic(tx, visit, chat, {
      body,
      details,
      status: "failed",
      failureCode: ownCodes.noTemplate,
    });
    await recordEvent(tx, visit, { type: "chat.notSent", ...aboutChat(chat) });
    return;
  }

  const bound = bindValues(template, notice.variables);
  // Meta refuses an empty value.
  const values = Object.fromEntries(slotsOf(template.parts).map(({ key }) => [key, bound[key] || "—"]));
  const filled = asMessage(template, cutToFit(template.parts, values));
  await sendAutomatic(tx, visit, chat, { body: filled.body, details: { ...details, ...filled.details } });
}
