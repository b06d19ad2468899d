/** Takes runs forward, one action in each transaction: an action and the run's new place commit together, or neither does. */
import { and, eq, inArray, isNotNull, lte } from "drizzle-orm";
import type { Database, Transaction } from "~db/client.server";
import { lockName } from "~db/locks";
import { users } from "~db/schema/users";
import { workflowRuns, workflows } from "~db/schema/workflows";
import { listActors } from "~/access/load-actor.server";
import { visitAsSystem, type Visit } from "~/access/operation.server";
import { languageOfAbsent } from "~/features/notifications/readers.server";
import { minutesFrom } from "~/platform/days";
import { recordEvent } from "~/platform/events/record.server";
import { log } from "~/platform/log.server";
import { defineJob } from "~/platform/queue/jobs.server";
import { Refusal } from "~/platform/refusal";
import { transact } from "~/platform/transact.server";
import { mayRun } from "../problems.server";
import { checkRun, startForEachContact } from "./check.server";
import { perform } from "./perform.server";
import { advanceRunsJob, wakeRuns, withNotes, type RunRow } from "./records.server";
import { fail, refusalNote, type Step } from "./steps.server";
import { callWebhook } from "./webhook.server";

/** A job then gives its place in the queue to others. */
const stepsPerJob = 50;

const retryMinutes = [1, 5, 30, 120];

const selectDue = (db: Database, now: Date, runId?: string) =>
  db
    .select({ run: workflowRuns, ownerId: workflows.ownerId })
    .from(workflowRuns)
    .innerJoin(workflows, and(eq(workflows.id, workflowRuns.workflowId), isNotNull(workflows.activeSince)))
    .where(
      and(
        lte(workflowRuns.dueAt, now),
        inArray(workflowRuns.status, ["waiting", "calling"]),
        runId ? eq(workflowRuns.id, runId) : undefined,
      ),
    )
    .orderBy(workflowRuns.dueAt, workflowRuns.id)
    .limit(1);

const actingFor = (visit: Visit, { workflowId, key: cause }: RunRow): Visit => ({
  ...visit,
  source: "workflow",
  origin: { workflowId, cause },
});

async function decide(tx: Transaction, visit: Visit, run: RunRow, ownerId: string | null): Promise<Step> {
  // The worker that was calling has died, and the call may have arrived.
  if (run.status === "calling") return fail("webhookUnknown");
  const [actor] = ownerId ? await listActors(tx, eq(users.id, ownerId)) : [];
  if (!actor || !mayRun(actor, run)) return fail("ownerCannot");

  const context = { ...actingFor(visit, run), db: tx, actor };
  if (run.trigger.kind === "watch" && !run.contactId && run.conditions.length > 0)
    return startForEachContact(tx, context, run);
  return (await checkRun(context, run)) ?? perform(tx, context, run);
}

function placeAfter({ position, attempts, actions }: RunRow, step: Step, now: Date): Partial<RunRow> {
  switch (step.then) {
    case "next": {
      const isLast = position + 1 >= actions.length;
      return {
        position: position + 1,
        attempts: 0,
        status: isLast ? "done" : "waiting",
        dueAt: isLast ? null : (step.at ?? now),
      };
    }
    case "again":
      return { status: "waiting", dueAt: step.at };
    case "retry": {
      const wait = retryMinutes[attempts];
      return wait
        ? { status: "waiting", attempts: attempts + 1, dueAt: minutesFrom(now, wait) }
        : { status: "failed", dueAt: null };
    }
    case "calling":
      return { status: "calling", dueAt: minutesFrom(now, 2) };
    default:
      return { status: step.then, dueAt: null };
  }
}

class Overtaken extends Error {}

/** The run's row is written last, after the contact's, which is the order in which a merge takes them. */
async function record(tx: Transaction, visit: Visit, run: RunRow, step: Step): Promise<void> {
  const { id, workflowId, contactId, status, position, attempts } = run;
  const place = placeAfter(run, step, visit.now());
  if (place.status === "failed")
    await recordEvent(tx, actingFor(visit, run), { type: "workflow.failed", workflowId, contactId });

  const notes = step.note
    ? withNotes({ at: visit.now().toISOString(), action: position, ...step.note })
    : undefined;
  const isUnchanged = and(
    eq(workflowRuns.status, status),
    eq(workflowRuns.position, position),
    eq(workflowRuns.attempts, attempts),
  );
  const written = await tx
    .update(workflowRuns)
    .set({ ...place, notes })
    .where(and(eq(workflowRuns.id, id), isUnchanged))
    .returning({ id: workflowRuns.id });
  if (written.length === 0) throw new Overtaken();
}

function stepAfter(error: unknown, runId: string): Step {
  if (error instanceof Refusal) return { then: "failed", note: refusalNote(error) };
  log.error({ error, runId }, "A workflow's action failed. It is tried again.");
  return { then: "retry", note: { code: "unexpected" } };
}

/** Answers whether it spent time outside. */
async function advance(visit: Visit, runId: string): Promise<boolean> {
  const taken = await transact(visit.db, async (tx) => {
    await lockName(tx, `run ${runId}`);
    const [due] = await selectDue(tx, visit.now(), runId);
    if (!due) return null;
    const step = await tx
      .transaction((savepoint) => decide(savepoint, visit, due.run, due.ownerId))
      .catch((error: unknown) => stepAfter(error, runId));
    await record(tx, visit, due.run, step);
    return { run: due.run, step };
  });
  if (taken?.step.then !== "calling") return false;

  const step = await callWebhook(visit, taken.run, taken.step.request);
  await transact(visit.db, (tx) => record(tx, visit, { ...taken.run, status: "calling" }, step));
  return true;
}

/** The rows say what is due, not the queue, so a worker that is killed loses nothing. */
export const advanceRuns = defineJob({
  ...advanceRunsJob,
  schedule: "* * * * *",

  async run(services) {
    const system = await visitAsSystem(services);
    const visit = { ...system, language: languageOfAbsent(null, system.firm) };
    for (let count = 0; count < stepsPerJob; count++) {
      const [due] = await selectDue(visit.db, visit.now());
      if (!due) return;
      try {
        if (await advance(visit, due.run.id)) break;
      } catch (error) {
        // Someone stopped the run, or erased its contact, and the action was rolled back.
        if (!(error instanceof Overtaken)) throw error;
      }
    }
    await transact(visit.db, wakeRuns);
  },
});
