import { and, eq, isNull } from "drizzle-orm";
import type { Transaction } from "~db/client.server";
import { users } from "~db/schema/users";
import { today, type Visit } from "~/access/operation.server";
import { queueMail } from "~/platform/mail/queue.server";
import { openSystemMail } from "~/platform/mail/system-mails.server";
import { wordingOf } from "./papers/wording.server";
import type { ContractRow } from "./records.server";

const mails = { sent: "contractSent", accepted: "contractAccepted", paid: "paymentReceived" } as const;

/** In the contract's language, whoever caused it. It leads to the portal, so one with no account gets none. */
export async function mailCustomer(
  tx: Transaction,
  visit: Visit,
  contract: ContractRow,
  occasion: keyof typeof mails,
  amount: bigint,
): Promise<void> {
  const { id, number, contactId, language } = contract;
  const [account] = await tx
    .select()
    .from(users)
    .where(and(eq(users.contactId, contactId), isNull(users.deactivatedAt)));
  if (!account?.email) return;

  const { t, money, longDay } = wordingOf(visit.firm, contract);
  const kind = mails[occasion];
  const values = { number, name: account.firstName, amount: money(amount), day: longDay(today(visit)) };
  const letter = {
    ...(await openSystemMail(tx, kind, language, values)),
    action: { label: t(`mails:${kind}.action`), url: `${visit.settings.appUrl}/app/contracts/${id}` },
  };
  await queueMail(tx, { toAddress: account.email, toName: account.name, contactId }, letter, visit.now());
}
