import { and, eq, inArray, ne } from "drizzle-orm";
import type { Database, Transaction } from "~db/client.server";
import { documents } from "~db/schema/documents";
import { proceedingMembers, steps } from "~db/schema/proceedings";
import type { Requirement } from "~db/schema/templates";
import { subquery } from "~db/sql";
import type { Kinship } from "~db/vocabulary";
import type { Actor } from "~/access/actor";
import { defineOperation, type Visit } from "~/access/operation.server";
import { listVisibleRelatives } from "~/features/contacts/family.server";
import {
  addToChecklist,
  addTranslation,
  findInStep,
  restoreWaived,
  waiveOutstanding,
} from "~/features/documents/checklist.server";
import { recordEvent } from "~/platform/events/record.server";
import { id } from "~/platform/input/fields.server";
import { invalidField } from "~/platform/refusal";
import { reopenIfOwing } from "./progress.server";
import { aboutProceeding, changeProceeding, oneProceeding, type StepRow } from "./records.server";

export interface Member {
  contactId: string;
  role: Kinship;
}

type Participant = Member | { contactId: string; role: "principal" };

/** A sponsor supports an application without being one of those who apply. */
const appliesTo = ({ forWhom }: Requirement, { role }: Participant): boolean =>
  forWhom === role || (forWhom === "applicants" && role !== "sponsor");

/** Gives one person their own checklist in each of these steps. */
export async function requestChecklist(
  tx: Transaction,
  visit: Visit,
  inSteps: StepRow[],
  person: Participant,
) {
  for (const { id: stepId, contactId, checklist } of inSteps) {
    const own = checklist.filter((requirement) => appliesTo(requirement, person));
    for (const typeId of new Set(own.map((requirement) => requirement.typeId))) {
      const wanted = { contactId, stepId, typeId, aboutContactId: person.contactId, label: null };
      // Someone who was taken out of the proceeding and put back has their old checklist waiting.
      const earlier = await findInStep(tx, wanted);
      if (earlier) {
        await restoreWaived(tx, visit, earlier.id);
        continue;
      }
      const document = await addToChecklist(tx, visit, wanted);
      const needsTranslation = own.some((each) => each.typeId === typeId && each.withTranslation);
      if (needsTranslation) await addTranslation(tx, visit, document);
    }
  }
}

/** Turns ids from a form into members. Each must be a relative of the principal whom the actor sees. */
export async function findMembers(
  db: Database,
  actor: Actor,
  principalId: string,
  ids: string[],
  field: string,
) {
  const relatives = await listVisibleRelatives(db, actor, principalId);
  return [...new Set(ids)].map((contactId): Member => {
    const relative = relatives.find((each) => each.id === contactId);
    if (!relative) throw invalidField(field, "proceedings.notARelative");
    return { contactId, role: relative.kinship };
  });
}

const oneMember = oneProceeding.extend({ relativeId: id });

export const addMember = defineOperation({
  needs: "proceedings:update",
  input: oneMember,

  run: (context, { proceedingId, relativeId }) =>
    changeProceeding(context, proceedingId, async (tx, proceeding) => {
      const members = await findMembers(tx, context.actor, proceeding.contactId, [relativeId], "relativeId");
      const [added] = await tx
        .insert(proceedingMembers)
        .values(members.map((member) => ({ ...member, proceedingId })))
        .onConflictDoNothing()
        .returning();
      if (!added) return;

      const inSteps = await tx
        .select()
        .from(steps)
        .where(and(eq(steps.proceedingId, proceedingId), ne(steps.status, "skipped")))
        .orderBy(steps.position);
      await recordEvent(tx, context, {
        type: "proceeding.memberAdded",
        ...aboutProceeding(proceeding),
        relativeId,
      });
      await requestChecklist(tx, context, inSteps, added);
      const asksOfThem = ({ checklist }: StepRow) =>
        checklist.some((requirement) => appliesTo(requirement, added));
      for (const step of inSteps.filter(asksOfThem)) await reopenIfOwing(tx, context, step);
    }),
});

/** What they still owed is waived. What was approved stays in the file. */
export const removeMember = defineOperation({
  needs: "proceedings:update",
  input: oneMember,

  run: (context, { proceedingId, relativeId }) =>
    changeProceeding(context, proceedingId, async (tx, proceeding) => {
      const [removed] = await tx
        .delete(proceedingMembers)
        .where(
          and(eq(proceedingMembers.proceedingId, proceedingId), eq(proceedingMembers.contactId, relativeId)),
        )
        .returning();
      if (!removed) return;

      const ownSteps = subquery
        .select({ id: steps.id })
        .from(steps)
        .where(eq(steps.proceedingId, proceedingId));
      const theirs = and(inArray(documents.stepId, ownSteps), eq(documents.aboutContactId, relativeId));
      await waiveOutstanding(tx, context, theirs);
      await recordEvent(tx, context, {
        type: "proceeding.memberRemoved",
        ...aboutProceeding(proceeding),
        relativeId,
      });
    }),
});
