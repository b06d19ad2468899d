import type { Transaction } from "~db/client.server";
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
  const isRaised = action === "alert" && !(alertedAt && alertedAt > minutesFrom(now, -restMinutes));
  // Meta's details can name a phone, and this row is outside any contact's file.
  const errorDetails = message.replace(/\d{7,}/g, "…").slice(0, 500);
  await saveAccount(tx, { errorCode: code, errorDetails, errorAt: now, ...(isRaised && { alertedAt: now }) });
  if (!isRaised) return;

  log.error({ code, reason }, "WhatsApp refuses the account. Settings › WhatsApp says what to mend.");
  await recordEvent(tx, { ...visit, actor: null }, { type: "firm.whatsappFailed", code });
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
