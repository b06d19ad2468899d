import { and, eq, inArray, isNull, sql, type SQL } from "drizzle-orm";
import { z } from "zod";
import type { Database } from "~db/client.server";
import { contacts } from "~db/schema/contacts";
import { deadlines, proceedings, steps } from "~db/schema/proceedings";
import { users } from "~db/schema/users";
import { rowCount, scalar, subquery } from "~db/sql";
import { outcomes, parties, proceedingStatuses, stepStatuses, type StepStatus } from "~db/vocabulary";
import type { Actor } from "~/access/actor";
import { visibleTo } from "~/access/visibility.server";
import { responsibleFor } from "~/features/users/assignees.server";
import { namedView } from "~/features/users/views.server";
import type { Day } from "~/platform/days";

export const proceedingSummary = z.object({
  id: z.string(),
  number: z.int(),
  name: z.string(),
  proceeding: namedView.describe("The template, under the name it had on the day of opening"),
  contact: namedView,
  status: z.enum(proceedingStatuses),
  fileNumber: z.string().nullable(),
  outcome: z.enum(outcomes).nullable(),
  openedAt: z.iso.datetime(),
  currentStep: namedView
    .extend({
      status: z.enum(stepStatuses),
      whoActs: z.enum(parties),
      dueOn: z.iso.date().nullable(),
      isLate: z.boolean(),
    })
    .nullable(),
  responsible: namedView.nullable().describe("The current step's assignee, or else the contact's"),
  nextDeadline: z.object({ name: z.string(), dueOn: z.iso.date() }).nullable(),
  stepsClosed: z.int(),
  stepCount: z.int(),
});
export type ProceedingSummary = z.infer<typeof proceedingSummary>;

const isOfProceeding = eq(steps.proceedingId, proceedings.id);

/** The first step under way, or else the first that has not started. */
export const currentStep = subquery
  .select()
  .from(steps)
  .where(and(isOfProceeding, eq(proceedings.status, "open"), inArray(steps.status, ["active", "pending"])))
  .orderBy(sql`${steps.status} <> 'active'`, steps.position)
  .limit(1)
  .as("current_step");

export const responsibleId = responsibleFor(currentStep);

const nextDeadline = subquery
  .select({ name: deadlines.name, dueOn: deadlines.dueOn })
  .from(deadlines)
  .where(
    and(eq(deadlines.proceedingId, proceedings.id), eq(proceedings.status, "open"), isNull(deadlines.metAt)),
  )
  .orderBy(deadlines.dueOn)
  .limit(1)
  .as("next_deadline");

const countSteps = (where?: SQL) =>
  scalar<number>(subquery.select({ total: rowCount }).from(steps).where(and(isOfProceeding, where)));

export function selectProceedings(db: Database, actor: Actor, where?: SQL) {
  return db
    .select({
      row: proceedings,
      isFrozen: sql<boolean>`${contacts.archivedAt} is not null`,
      contact: { id: contacts.id, name: contacts.name },
      step: {
        id: currentStep.id,
        name: currentStep.name,
        status: currentStep.status,
        whoActs: currentStep.whoActs,
        dueOn: currentStep.dueOn,
      },
      responsible: { id: users.id, name: users.name },
      deadline: { name: nextDeadline.name, dueOn: nextDeadline.dueOn },
      stepsClosed: countSteps(inArray(steps.status, ["done", "skipped"])),
      stepCount: countSteps(),
    })
    .from(proceedings)
    .innerJoin(contacts, eq(contacts.id, proceedings.contactId))
    .leftJoinLateral(currentStep, sql`true`)
    .leftJoinLateral(nextDeadline, sql`true`)
    .leftJoin(users, eq(users.id, responsibleId))
    .where(and(visibleTo(actor, proceedings.contactId), where));
}

export const isLate = ({ status, dueOn }: { status: StepStatus; dueOn: Day | null }, today: Day): boolean =>
  status === "active" && dueOn !== null && dueOn < today;

type Selected = Awaited<ReturnType<typeof selectProceedings>>[number];

export function toProceedingSummary(selected: Selected, today: Day): ProceedingSummary {
  const { row, contact, step, responsible, deadline, stepsClosed, stepCount } = selected;
  return {
    id: row.id,
    number: row.number,
    name: row.name,
    proceeding: { id: row.templateId, name: row.name },
    contact,
    status: row.status,
    fileNumber: row.fileNumber,
    outcome: row.outcome,
    openedAt: row.openedAt.toISOString(),
    currentStep: step && { ...step, isLate: isLate(step, today) },
    responsible,
    nextDeadline: deadline,
    stepsClosed,
    stepCount,
  };
}
