import { and, eq, gt, inArray } from "drizzle-orm";
import type { Database, Transaction } from "~db/client.server";
import { chats, messages } from "~db/schema/chats";
import type { Visit } from "~/access/operation.server";
import { notify } from "~/features/notifications/notify.server";
import { translators } from "~/i18n/translate.server";
import { minutesFrom } from "~/platform/days";
import { defineSubscriber } from "~/platform/events/drain.server";
import { recordEvent } from "~/platform/events/record.server";
import { log } from "~/platform/log.server";
import { explainCode } from "~/platform/whatsapp/failures";
import type { GraphError } from "~/platform/whatsapp/graph.server";
import { getAccount, saveAccount } from "./records.server";

const restMinutes = 60;

/** Keeps it for the settings page. What only an operator can mend is also raised, at most once an hour. */
export async function noteError(tx: Transaction, visit: Visit, { code, message }: GraphError): Promise<void> {
  const now = visit.now();
  const { action, reason } = explainCode(code);
  const { alertedAt } = await getAccount(tx);
  const isResting = alertedAt !== null && alertedAt > minutesFrom(now, -restMinutes);
  // An operator who follows the alert must find its cause, and not some later message's trouble.
  if (isResting && action !== "alert") return;
  const isRaised = action === "alert" && !isResting;
  // Meta's details can name a phone, and this row is outside any contact's file.
  const errorDetails = message.replace(/\d{7,}/g, "…").slice(0, 500);
  await saveAccount(tx, { errorCode: code, errorDetails, errorAt: now, ...(isRaised && { alertedAt: now }) });
  if (!isRaised) return;

  log.error({ code, reason }, "WhatsApp refuses the account. Settings › WhatsApp says what to mend.");
  await recordEvent(tx, { ...visit, actor: null }, { type: "firm.whatsappFailed", code });
}

/** Whether Meta has accepted a message written since then, which says that an error is over. */
export async function hasSentSince(db: Database, instant: Date): Promise<boolean> {
  const sent = await db
    .select({ id: messages.id })
    .from(chats)
    .innerJoin(messages, eq(messages.chatId, chats.id))
    .where(
      and(
        gt(chats.lastMessageAt, instant),
        gt(messages.createdAt, instant),
        gt(messages.attempts, 0),
        inArray(messages.status, ["sent", "delivered", "read"]),
      ),
    )
    .limit(1);
  return sent.length > 0;
}

export const tellOperators = defineSubscriber({
  on: ["firm.whatsappFailed"],
  react: (tx, event) =>
    notify(
      tx,
      { ...event, contactId: null },
      {
        rule: "whatsappFailed",
        link: "/admin/settings/whatsapp",
        describe: (language) => translators[language].t(`chats:failures.${explainCode(event.code).reason}`),
      },
    ),
});
