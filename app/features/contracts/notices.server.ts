import { eq } from "drizzle-orm";
import { only, type Transaction } from "~db/client.server";
import { contacts } from "~db/schema/contacts";
import { contracts } from "~db/schema/contracts";
import { notify } from "~/features/notifications/notify.server";
import { rules, type RuleName } from "~/features/notifications/rules";
import { translators } from "~/i18n/translate.server";
import { defineSubscriber } from "~/platform/events/drain.server";
import type { RecordedEvent } from "~/platform/events/types";

type MoneyRule = Extract<RuleName, `${"contract" | "payment" | "proof"}${string}` | "paidOnline">;

/** Amounts are left out: they are not for reading on a lock screen. */
export async function tellOfContract(
  tx: Transaction,
  event: Omit<RecordedEvent<"contract.sent">, "type">,
  rule: MoneyRule,
): Promise<void> {
  const { number, name, assignedTo } = only(
    await tx
      .select({ number: contracts.number, name: contacts.name, assignedTo: contacts.assignedTo })
      .from(contracts)
      .innerJoin(contacts, eq(contacts.id, contracts.contactId))
      .where(eq(contracts.id, event.contractId)),
  );
  const isForCustomer = rules[rule].needs === "portal";

  await notify(tx, event, {
    rule,
    responsibleId: assignedTo,
    link: `/${isForCustomer ? "app" : "admin"}/contracts/${event.contractId}`,
    describe: (language) =>
      translators[language].t("contracts:numbered", { number }) + (isForCustomer ? "" : ` · ${name}`),
  });
}

const rulesByEvent = {
  "contract.sent": "contractSent",
  "contract.accepted": "contractAccepted",
  "contract.rescheduled": "contractRescheduled",
  "contract.cancelled": "contractCancelled",
} as const;

export const contractNotices = [
  defineSubscriber({
    on: ["contract.sent", "contract.accepted", "contract.rescheduled", "contract.cancelled"],
    react: (tx, event) => tellOfContract(tx, event, rulesByEvent[event.type]),
  }),
];
