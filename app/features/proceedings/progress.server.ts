import { eq } from "drizzle-orm";
import type { Transaction } from "~db/client.server";
import { steps } from "~db/schema/proceedings";
import { today, type Visit } from "~/access/operation.server";
import { openStepChats } from "~/features/chats/open-chats.server";
import { countOutstanding } from "~/features/documents/checklist.server";
import { addDays } from "~/platform/days";
import { recordEvent } from "~/platform/events/record.server";
import { aboutProceeding, aboutStep, type ProceedingRow, type StepRow } from "./records.server";

type NewStep = Pick<StepRow, "position" | "name" | "whoActs" | "dueDays" | "checklist"> & { doneAt?: Date };

/** Every step has its chat from the start. */
export async function insertSteps(
  tx: Transaction,
  visit: Visit,
  proceeding: ProceedingRow,
  newSteps: NewStep[],
) {
  const inserted = await tx
    .insert(steps)
    .values(
      newSteps.map((step) => ({
        ...step,
        ...aboutProceeding(proceeding),
        status: step.doneAt ? ("done" as const) : ("pending" as const),
      })),
    )
    .returning();
  await openStepChats(tx, inserted, visit.now());
  return inserted;
}

export async function updateStep(tx: Transaction, step: StepRow, values: Partial<StepRow>): Promise<void> {
  await tx.update(steps).set(values).where(eq(steps.id, step.id));
}

/** A step's days count from the day it starts, unless someone has already given it a date. */
export async function activate(
  tx: Transaction,
  visit: Visit,
  step: StepRow,
  type: "step.started" | "step.reopened",
) {
  const dueOn = step.dueOn ?? addDays(today(visit), step.dueDays);
  await updateStep(tx, step, {
    status: "active",
    dueOn,
    startedAt: step.startedAt ?? visit.now(),
    doneAt: null,
    overrideBy: null,
    overrideReason: null,
  });
  await recordEvent(tx, visit, { type, ...aboutStep(step) });
}

/** Keeps a proceeding moving: when no step is under way, the first that is waiting starts. */
export async function startNextStep(tx: Transaction, visit: Visit, proceedingId: string): Promise<void> {
  const all = await tx
    .select()
    .from(steps)
    .where(eq(steps.proceedingId, proceedingId))
    .orderBy(steps.position);
  const next = all.find(({ status }) => status === "pending");
  if (next && !all.some(({ status }) => status === "active")) await activate(tx, visit, next, "step.started");
}

/** For a step that was just asked for more. Left as done, its new documents would hold nothing up. */
export async function reopenIfOwing(tx: Transaction, visit: Visit, step: StepRow): Promise<void> {
  if (step.status !== "done" || (await countOutstanding(tx, step.id)) === 0) return;
  await activate(tx, visit, { ...step, dueOn: null }, "step.reopened");
}
