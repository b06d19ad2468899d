import { and, eq, lte, notExists } from "drizzle-orm";
import { contracts, instalments } from "~db/schema/contracts";
import { transferProofs } from "~db/schema/payments";
import { allOf, subquery } from "~db/sql";
import { today, type Context } from "~/access/operation.server";
import { selectContracts } from "~/features/contracts/views.server";
import { translators } from "~/i18n/translate.server";
import { addDays, formatDay } from "~/platform/days";
import { formatMoney } from "~/platform/money";
import { matchInstalments, selectInstalments } from "./list-instalments.server";

const daysOfNotice = 10;

/** The contracts that a customer has to read and the instalments to pay, worded here to keep the portal light. */
export async function listOwnDues(context: Context) {
  const { db, actor, firm, language } = context;
  const { t } = translators[language];
  const day = today(context);

  const hasProofInReview = and(
    eq(transferProofs.instalmentId, instalments.id),
    eq(transferProofs.status, "pending"),
  );
  const isDueSoon = allOf(
    await matchInstalments(context, {}),
    lte(instalments.dueOn, addDays(day, daysOfNotice)),
    notExists(subquery.select().from(transferProofs).where(hasProofInReview)),
  );
  const [unread, owed] = await Promise.all([
    selectContracts(db, actor, eq(contracts.status, "sent")).orderBy(contracts.number),
    selectInstalments(db, isDueSoon).orderBy(instalments.dueOn, instalments.number),
  ]);

  return [
    ...unread.map(({ row, services }) => ({
      link: `/app/contracts/${row.id}`,
      title: t("payments:needs.accept"),
      detail: services.join(", "),
    })),
    ...owed.map(({ instalment: { id, number, dueOn, amount }, paid, contract, currency }) => ({
      link: `/app/contracts/${contract.id}?dialog=pay.${id}`,
      title: t("payments:needs.pay", { number, amount: formatMoney(amount - paid, currency, firm.locale) }),
      detail: t(dueOn < day ? "payments:needs.wasDue" : "payments:needs.isDue", { day: formatDay(dueOn) }),
    })),
  ];
}
