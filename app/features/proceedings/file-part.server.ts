import { and, eq, inArray, or } from "drizzle-orm";
import { repoint, repointPairs } from "~db/repoint";
import { deadlines, papers, proceedingMembers, proceedings, steps } from "~db/schema/proceedings";
import { subquery } from "~db/sql";
import type { FilePart } from "~/access/file-part.server";
import { visibleTo } from "~/access/visibility.server";
import { translators } from "~/i18n/translate.server";
import { formatDay } from "~/platform/days";
import { dropFiles } from "~/platform/files/keep.server";
import { inOneLine } from "~/platform/one-line";

const ownedBy = (contactIds: string[]) =>
  subquery.select({ id: proceedings.id }).from(proceedings).where(inArray(proceedings.contactId, contactIds));

/** As its principal applicant, or as a member of the family. */
export const involves = (contactId: string) =>
  or(
    eq(proceedings.contactId, contactId),
    inArray(
      proceedings.id,
      subquery
        .select({ id: proceedingMembers.proceedingId })
        .from(proceedingMembers)
        .where(eq(proceedingMembers.contactId, contactId)),
    ),
  );

export const proceedingPart: FilePart = {
  tables: [proceedings, proceedingMembers, deadlines, steps, papers],

  // Steps, and what hangs on them, follow their proceeding by their foreign keys.
  async merge(tx, merge) {
    const { contactId, proceedingId } = proceedingMembers;
    await repoint(tx, merge, proceedings.contactId);
    await repointPairs(tx, merge, contactId, proceedingId);
    await tx
      .delete(proceedingMembers)
      .where(and(eq(contactId, merge.targetId), inArray(proceedingId, ownedBy([merge.targetId]))));
  },

  async erase(tx, contactIds) {
    const removed = await tx.delete(papers).where(inArray(papers.contactId, contactIds)).returning();
    for (const table of [deadlines, proceedingMembers, steps])
      await tx.delete(table).where(inArray(table.proceedingId, ownedBy(contactIds)));
    await tx.delete(proceedingMembers).where(inArray(proceedingMembers.contactId, contactIds));
    await tx.delete(proceedings).where(inArray(proceedings.contactId, contactIds));
    await dropFiles(
      tx,
      removed.map(({ fileId }) => fileId),
    );
  },

  sections: [
    {
      name: "proceedings",
      needs: "proceedings:list",
      async list({ db, actor, language }, contactId) {
        const { t } = translators[language];
        const own = ownedBy([contactId]);
        const [rows, allSteps, allDeadlines] = await Promise.all([
          db
            .select()
            .from(proceedings)
            .where(and(involves(contactId), visibleTo(actor, proceedings.contactId)))
            .orderBy(proceedings.number),
          db.select().from(steps).where(inArray(steps.proceedingId, own)).orderBy(steps.position),
          db.select().from(deadlines).where(inArray(deadlines.proceedingId, own)).orderBy(deadlines.dueOn),
        ]);
        return rows.map((proceeding) => {
          const { id, name, number, fileNumber, outcome, outcomeNote, openedAt } = proceeding;
          const record = {
            ...proceeding,
            steps: allSteps.filter(({ proceedingId }) => proceedingId === id),
            deadlines: allDeadlines.filter(({ proceedingId }) => proceedingId === id),
          };
          const lines = [
            inOneLine(
              `${name} #${number}`,
              fileNumber,
              outcome && t(`common:outcomes.${outcome}`),
              outcomeNote,
            ),
            ...record.steps.map((step) =>
              inOneLine(`${step.position}. ${step.name}`, t(`common:stepStatuses.${step.status}`)),
            ),
            ...record.deadlines.map((deadline) => inOneLine(deadline.name, formatDay(deadline.dueOn))),
          ];
          return { record, at: openedAt, text: lines.join("\n") };
        });
      },
    },
    {
      name: "papers",
      needs: "proceedings:list",
      async list({ db }, contactId) {
        const rows = await db.select().from(papers).where(eq(papers.contactId, contactId)).orderBy(papers.id);
        return rows.map((record) => ({
          record,
          at: record.createdAt,
          text: record.title,
          fileIds: [record.fileId],
        }));
      },
    },
  ],
};
