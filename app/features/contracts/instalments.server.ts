import { and, eq, inArray, notInArray } from "drizzle-orm";
import { z } from "zod";
import type { Transaction } from "~db/client.server";
import { instalments } from "~db/schema/contracts";
import { payments } from "~db/schema/payments";
import { subquery } from "~db/sql";
import { defineOperation, today, type Context } from "~/access/operation.server";
import { formatDay, type Day } from "~/platform/days";
import { because, recordEvent } from "~/platform/events/record.server";
import { day, listOf, text, wholeNumber } from "~/platform/input/fields.server";
import { readPositiveAmount, typedNumber } from "~/platform/input/money.server";
import { formatMoney, sum } from "~/platform/money";
import { invalid, invalidField, type Reason } from "~/platform/refusal";
import { replaceInstalments } from "./drafts/reprice.server";
import {
  aboutContract,
  changeContract,
  changeDraft,
  notationOf,
  oneContract,
  owedOn,
  readInstalments,
  requireStatus,
  type ContractRow,
} from "./records.server";
import { byDay, monthlyDays, mostInstalments, reschedule, spreadOver, type Due } from "./schedule";

export const instalmentCount = wholeNumber(1, mostInstalments);

/** A form sends its rows as `instalments.0.dueOn`, `instalments.0.amount` and so on. Blank ones are dropped. */
function toRows(sent: unknown): unknown {
  if (typeof sent !== "object" || !sent || Array.isArray(sent)) return sent;

  const rows = new Map<string, Record<string, unknown>>();
  for (const [name, value] of Object.entries(sent as Record<string, unknown>)) {
    const [row = "", field = ""] = name.split(".");
    if (value !== "") rows.set(row, { ...rows.get(row), [field]: value });
  }
  return [...rows.values()];
}

const typedDues = z.preprocess(
  toRows,
  listOf(z.object({ dueOn: day, amount: typedNumber }), mostInstalments, 1),
);

export function describeMismatch(
  context: Context,
  { currency }: ContractRow,
  planned: bigint,
  wanted: bigint,
): Reason {
  const money = (amount: bigint): string => formatMoney(amount, currency, context.firm.locale);
  const isShort = planned < wanted;
  return {
    code: isShort ? "contracts.instalmentsShort" : "contracts.instalmentsOver",
    values: {
      planned: money(planned),
      wanted: money(wanted),
      difference: money(isShort ? wanted - planned : planned - wanted),
    },
  };
}

function readDues(
  context: Context,
  contract: ContractRow,
  typed: z.output<typeof typedDues>,
  wanted: bigint,
): Due[] {
  const notation = notationOf(context, contract);
  const dues = typed.map(({ dueOn, amount }) => ({
    dueOn,
    amount: readPositiveAmount("instalments", amount, notation),
  }));
  const planned = sum(dues.map(({ amount }) => amount));
  if (planned !== wanted)
    throw invalid({ instalments: describeMismatch(context, contract, planned, wanted) });
  return byDay(dues);
}

export async function planMonthly(
  tx: Transaction,
  draft: ContractRow,
  count: number,
  firstDueOn: Day,
): Promise<void> {
  const dues = spreadOver(monthlyDays(firstDueOn, count), draft.total, draft.currency);
  if (!dues)
    throw invalidField(
      "count",
      draft.total > 0n ? "contracts.tooManyInstalments" : "contracts.nothingToSplit",
    );
  await replaceInstalments(tx, draft.id, dues);
}

export const splitTotal = defineOperation({
  needs: "contracts:update",
  input: oneContract.extend({ count: instalmentCount, firstDueOn: day }),
  run: (context, { contractId, count, firstDueOn }) =>
    changeDraft(context, contractId, (tx, draft) => planMonthly(tx, draft, count, firstDueOn)),
});

export const setInstalments = defineOperation({
  needs: "contracts:update",
  input: oneContract.extend({ instalments: typedDues }),
  run: (context, { contractId, instalments: typed }) =>
    changeDraft(context, contractId, (tx, draft) =>
      replaceInstalments(tx, contractId, readDues(context, draft, typed, draft.total)),
    ),
});

/** The PDF keeps the schedule that was agreed. The timeline keeps each change, and its reason. */
export const rescheduleInstalments = defineOperation({
  needs: "contracts:update",
  input: oneContract.extend({
    instalments: typedDues.describe("They add up to the balance"),
    reason: text(500),
  }),

  run: (context, { contractId, instalments: typed, reason }) =>
    changeContract(context, contractId, async (tx, contract) => {
      requireStatus(contract, "sent", "accepted");
      const current = await readInstalments(tx, contractId);
      const past = typed.find(
        ({ dueOn }) => dueOn < today(context) && !current.some((each) => each.dueOn === dueOn),
      );
      if (past) throw invalidField("instalments", "contracts.movedToThePast", { day: formatDay(past.dueOn) });

      const schedule = reschedule(current, readDues(context, contract, typed, sum(current.map(owedOn))));
      const [before, after] = [current, schedule].map((dues) => describeSchedule(context, contract, dues));
      if (before === after) return;

      await saveSchedule(tx, contractId, schedule);
      await recordEvent(tx, context, { type: "contract.rescheduled", ...aboutContract(contract) }, [
        { field: "instalments", before: before ?? null, after: after ?? null },
        ...because(reason),
      ]);
    }),
});

const describeSchedule = ({ firm }: Context, { currency }: ContractRow, dues: Due[]): string =>
  dues
    .map(({ dueOn, amount }) => `${formatDay(dueOn)}: ${formatMoney(amount, currency, firm.locale)}`)
    .join("; ");

async function saveSchedule(
  tx: Transaction,
  contractId: string,
  schedule: (Due & { id?: string })[],
): Promise<void> {
  const keptIds = schedule.flatMap(({ id }) => id ?? []);
  const isDropped = and(eq(instalments.contractId, contractId), notInArray(instalments.id, keptIds));
  const dropped = subquery.select({ id: instalments.id }).from(instalments).where(isDropped);
  // One that was paid and then refunded in full still has receipts that name it.
  if ((await tx.$count(payments, inArray(payments.instalmentId, dropped))) > 0)
    throw invalidField("instalments", "contracts.instalmentHasReceipts");

  await tx.delete(instalments).where(isDropped);
  for (const [index, { id, dueOn, amount }] of schedule.entries()) {
    const values = { contractId, number: index + 1, dueOn, amount };
    await (id
      ? tx.update(instalments).set(values).where(eq(instalments.id, id))
      : tx.insert(instalments).values(values));
  }
}
