/**
 * A workflow runs once for one cause. Whatever a run does carries its cause on, so however workflows set one
 * another off, each runs once and the chain ends.
 */
import { and, eq, isNotNull, sql } from "drizzle-orm";
import { z } from "zod";
import type { Transaction } from "~db/client.server";
import { chats } from "~db/schema/chats";
import { workflowRuns, workflows } from "~db/schema/workflows";
import type { Occasion } from "~db/workflow-definition";
import { visitAsSystem } from "~/access/operation.server";
import { addDays, dayIn } from "~/platform/days";
import { defineSubscriber } from "~/platform/events/drain.server";
import type { EventType, RecordedEvent } from "~/platform/events/types";
import { defineJob } from "~/platform/queue/jobs.server";
import { transact } from "~/platform/transact.server";
import { isTimed, leadOf, selectOccasions, workingDay } from "../occasions.server";
import { selectWorkflows, type Definition, type WorkflowRow } from "../records.server";
import { triggerEvents } from "../trigger-events.server";
import { wakeRuns, withNotes } from "./records.server";

interface Start {
  contactId: string | null;
  cause: string;
  occasion: Occasion;
}

const batchSize = 500;

/** After an outage, what is older than this is no longer worth acting on. */
const catchUpDays = 7;

/** Answers how many were new. */
export async function startRuns(
  tx: Transaction,
  workflowId: string,
  { trigger, conditions, actions }: Definition,
  starts: Start[],
  at: Date,
): Promise<number> {
  const common = {
    workflowId,
    trigger,
    conditions,
    actions,
    status: "waiting",
    dueAt: at,
    createdAt: at,
  } as const;
  let total = 0;
  for (let first = 0; first < starts.length; first += batchSize) {
    const rows = starts
      .slice(first, first + batchSize)
      .map(({ cause, ...start }) => ({ ...common, ...start, key: cause }));
    total += (
      await tx.insert(workflowRuns).values(rows).onConflictDoNothing().returning({ id: workflowRuns.id })
    ).length;
  }
  if (total > 0) await wakeRuns(tx);
  return total;
}

/** WhatsApp fails a message long after its run. Until the contact writes again, all such failures are one cause. */
async function causeOf(tx: Transaction, event: RecordedEvent<EventType>): Promise<string> {
  if (event.type !== "chat.notSent" || event.userId) return event.cause ?? `event:${event.id}`;
  const [chat] = await tx.select().from(chats).where(eq(chats.id, event.chatId));
  return `notSent:${event.chatId}:${chat?.lastInboundAt?.getTime() ?? 0}`;
}

const activeIn = new WeakMap<Transaction, WorkflowRow[]>();

/** Read once for a whole batch of events. */
async function listActive(tx: Transaction): Promise<WorkflowRow[]> {
  const active = activeIn.get(tx) ?? (await selectWorkflows(tx, isNotNull(workflows.activeSince)));
  activeIn.set(tx, active);
  return active;
}

function isSetOffBy({ trigger, activeSince }: WorkflowRow, event: RecordedEvent<EventType>): boolean {
  if (!activeSince || activeSince > event.at) return false;
  if (trigger.kind === "event") return trigger.event === event.type;
  return trigger.kind === "watch" && event.type === "watch.changed" && trigger.watchId === event.watchId;
}

export const startOnEvents = defineSubscriber({
  on: triggerEvents,

  async react(tx, event) {
    for (const workflow of (await listActive(tx)).filter((each) => isSetOffBy(each, event))) {
      const cause = await causeOf(tx, event);
      const contactId = "contactId" in event ? event.contactId : null;
      if (await startRuns(tx, workflow.id, workflow, [{ contactId, cause, occasion: event.data }], event.at))
        continue;
      await tx
        .update(workflowRuns)
        .set({ notes: withNotes({ at: event.at.toISOString(), code: "setOffAgain" }) })
        .where(and(eq(workflowRuns.workflowId, workflow.id), eq(workflowRuns.key, cause)));
    }
  },
});

/** Only for days since the workflow was switched on, so that doing so never writes to everyone who was ever late. */
export const startOnDates = defineJob({
  name: "startOnDates",
  payload: z.unknown(),
  schedule: "*/5 * * * *",

  async run(services) {
    const visit = await visitAsSystem(services);
    const day = workingDay(visit);
    for (const workflow of await selectWorkflows(services.db, isNotNull(workflows.activeSince))) {
      const { id, trigger, activeSince } = workflow;
      if (!isTimed(trigger) || !activeSince) continue;

      // A warning is worth giving until its date comes, even for a date that was set at short notice.
      const oldest = addDays(day, leadOf(trigger) >= 0 ? -leadOf(trigger) : -catchUpDays);
      const [, from = day] = [oldest, dayIn(visit.firm.timeZone, activeSince)].sort();
      const due = await services.db.execute<Start & Record<string, unknown>>(sql`
        select contact_id as "contactId", cause, occasion
        from (${selectOccasions(visit, trigger, from, day)}) as due, concat(${id}::text, ':', due.key) as cause
        where not exists (select from ${workflowRuns} where ${workflowRuns.workflowId} = ${id} and ${workflowRuns.key} = cause)`);
      if (due.length > 0)
        await transact(services.db, (tx) => startRuns(tx, id, workflow, [...due], visit.now()));
    }
  },
});
