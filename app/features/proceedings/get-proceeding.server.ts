import { desc, eq, sql } from "drizzle-orm";
import type { Database } from "~db/client.server";
import { contacts } from "~db/schema/contacts";
import { deadlines, proceedingMembers, proceedings } from "~db/schema/proceedings";
import { defineOperation, noInput, today, type Context } from "~/access/operation.server";
import { visibleTo } from "~/access/visibility.server";
import { listVisibleRelatives } from "~/features/contacts/family.server";
import { listCandidates } from "~/features/users/staff.server";
import { found } from "~/platform/refusal";
import { oneProceeding } from "./records.server";
import { listStepViews } from "./step-views.server";
import { selectProceedings, toProceedingSummary } from "./views.server";

async function findVisibleProceeding({ db, actor }: Context, proceedingId: string) {
  return found(await selectProceedings(db, actor, eq(proceedings.id, proceedingId)));
}

export const listSteps = defineOperation({
  needs: "proceedings:list",
  input: oneProceeding,

  async run(context, { proceedingId }) {
    await findVisibleProceeding(context, proceedingId);
    return listStepViews(context, [proceedingId]);
  },
});

/** Everything on a proceeding's page. */
export const getProceeding = defineOperation({
  needs: "proceedings:list",
  input: oneProceeding,

  async run(context, { proceedingId }) {
    const { db, actor } = context;
    const selected = await findVisibleProceeding(context, proceedingId);
    const { contactId, outcomeNote } = selected.row;
    const [steps, members, ownDeadlines, relatives, candidates] = await Promise.all([
      listStepViews(context, [proceedingId]),
      listMembers(context, proceedingId),
      listDeadlines(db, proceedingId),
      listVisibleRelatives(db, actor, contactId),
      listCandidates(context, contactId),
    ]);

    return {
      ...toProceedingSummary(selected, today(context)),
      outcomeNote,
      isFrozen: selected.isFrozen,
      steps,
      members,
      deadlines: ownDeadlines.map((each) => ({
        ...each,
        isLate: !each.isMet && each.dueOn < today(context),
      })),
      relativesNotIncluded: relatives.filter(({ id }) => !members.some((member) => member.id === id)),
      candidates,
    };
  },
});

/** A customer's own proceedings, the open ones first. */
export const listOwnProceedings = defineOperation({
  needs: "portal",
  input: noInput,

  async run(context) {
    const rows = await selectProceedings(context.db, context.actor).orderBy(
      sql`${proceedings.status} <> 'open'`,
      desc(proceedings.number),
    );
    const summaries = rows.map((selected) => toProceedingSummary(selected, today(context)));
    const ids = summaries.map(({ id }) => id);
    const steps = await listStepViews(context, ids);
    return summaries.map((summary) => ({
      ...summary,
      steps: steps.filter(({ proceedingId }) => proceedingId === summary.id),
    }));
  },
});

/** A member's name is part of the principal's file. Their own file may be closed to the actor. */
function listMembers({ db, actor }: Context, proceedingId: string) {
  return db
    .select({
      id: contacts.id,
      name: contacts.name,
      role: proceedingMembers.role,
      isVisible: sql<boolean>`${visibleTo(actor, contacts.id)}`,
    })
    .from(proceedingMembers)
    .innerJoin(contacts, eq(contacts.id, proceedingMembers.contactId))
    .where(eq(proceedingMembers.proceedingId, proceedingId))
    .orderBy(contacts.id);
}

function listDeadlines(db: Database, proceedingId: string) {
  const isMet = sql<boolean>`${deadlines.metAt} is not null`;
  return db
    .select({ id: deadlines.id, name: deadlines.name, dueOn: deadlines.dueOn, isMet })
    .from(deadlines)
    .where(eq(deadlines.proceedingId, proceedingId))
    .orderBy(deadlines.dueOn);
}
