import { and, eq, gt, inArray, isNotNull, or, sql } from "drizzle-orm";
import type { Transaction } from "~db/client.server";
import { messages } from "~db/schema/chats";
import type { Visit } from "~/access/operation.server";
import { findAddressee } from "~/features/contacts/addressee.server";
import { findOpening } from "~/features/firm/business-days.server";
import { localeFor } from "~/i18n/languages";
import { translators } from "~/i18n/translate.server";
import { minutesFrom } from "~/platform/days";
import { isWindowOpen } from "~/platform/whatsapp/rules";
import { sendAutomatic } from "../outbound/automatic.server";
import { getAccount, isOwnNumber, updateNumber, type Line } from "../records.server";
import { signInMark } from "../templates/slots";

const attendedMinutes = 30;
/** It keeps the search short in a long chat. */
const messagesSearched = 50;

/** Someone who is answering after hours should not be contradicted. */
async function isAttended(tx: Transaction, { chat }: Line, now: Date): Promise<boolean> {
  const written = await tx.$count(
    messages,
    and(
      eq(messages.chatId, chat.id),
      gt(messages.seq, chat.lastSeq - messagesSearched),
      gt(messages.createdAt, minutesFrom(now, -attendedMinutes)),
      inArray(messages.status, ["sent", "delivered", "read"]),
      or(isNotNull(messages.authorId), sql`${messages.details} ->> 'origin' = 'businessApp'`),
    ),
  );
  return written > 0;
}

/** Once for each stretch in which the firm is closed, such as a night or a long weekend. */
export async function replyIfClosed(tx: Transaction, visit: Visit, line: Line, wroteAt: Date): Promise<void> {
  const { firm } = visit;
  const { chat, contact, number } = line;
  const now = visit.now();
  const isTold = number.toldClosedUntil && number.toldClosedUntil > now;
  if (isTold || number.optedOutAt || contact.restrictedAt || !isWindowOpen(wroteAt, now)) return;

  const { sendsAwayReply, awayReplies } = await getAccount(tx);
  const opening = sendsAwayReply ? await findOpening(visit, now) : null;
  if (!opening || opening <= now || (await isAttended(tx, line, now))) return;

  const { language } = await findAddressee(tx, firm, contact.id);
  const t = translators[language].getFixedT(null, "whatsapp");
  const when = opening.toLocaleString(localeFor(language, firm.locale), {
    timeZone: firm.timeZone,
    weekday: "long",
    day: "numeric",
    month: "long",
    hour: "numeric",
    minute: "2-digit",
  });
  const hasSignInLink = await isOwnNumber(tx, line);
  const paragraphs = [
    awayReplies[language] ?? t("away.standard", { replace: { company: firm.companyName } }),
    t("away.opening", { replace: { when } }),
    hasSignInLink && `${t("away.link")} ${signInMark}`,
  ];

  await updateNumber(tx, chat.id, { toldClosedUntil: opening });
  const details = hasSignInLink ? { signInLink: "awayReply" as const } : {};
  await sendAutomatic(tx, visit, chat, { body: paragraphs.filter(Boolean).join("\n\n"), details });
}
