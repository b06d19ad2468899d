import { and, eq, isNull } from "drizzle-orm";
import { z } from "zod";
import { only, type Transaction } from "~db/client.server";
import { proceedingMembers, proceedings } from "~db/schema/proceedings";
import { templates } from "~db/schema/templates";
import { announceChange } from "~/access/announce.server";
import { defineOperation, today, type Visit } from "~/access/operation.server";
import { lockVisibleContact, requireNotArchived } from "~/features/contacts/records.server";
import { readTemplateSteps } from "~/features/templates/get-templates.server";
import { recordEvent } from "~/platform/events/record.server";
import { id, listOf } from "~/platform/input/fields.server";
import { invalidField } from "~/platform/refusal";
import { transact } from "~/platform/transact.server";
import { findMembers, requestChecklist, type Member } from "./members.server";
import { insertSteps, startNextStep } from "./progress.server";
import { aboutProceeding, type ProceedingRow } from "./records.server";
import { selectProceedings, toProceedingSummary } from "./views.server";

export const openProceeding = defineOperation({
  needs: "proceedings:create",
  input: z.object({
    contactId: id.describe("The principal applicant"),
    templateId: id,
    memberIds: listOf(id, 30).default([]).describe("Relatives of the principal to include"),
  }),

  run: (context, { contactId, templateId, memberIds }) =>
    transact(context.db, async (tx) => {
      requireNotArchived(await lockVisibleContact(tx, context.actor, contactId));
      const members = await findMembers(tx, context.actor, contactId, memberIds, "memberIds");
      const proceeding = await copyTemplate(tx, context, { contactId, templateId, members });
      return toProceedingSummary(
        only(await selectProceedings(tx, context.actor, eq(proceedings.id, proceeding.id))),
        today(context),
      );
    }),
});

interface Opening {
  contactId: string;
  templateId: string;
  contractId?: string;
  fileNumber?: string | null;
  members: Member[];
  /** For a case that is already under way: the position of its step. Those before it are done, and ask for nothing. */
  startAt?: number;
}

/** The proceeding gets copies of the steps, so that later edits to the template leave it as it is. */
export async function copyTemplate(
  tx: Transaction,
  visit: Visit,
  { members, startAt = 1, ...origin }: Opening,
): Promise<ProceedingRow> {
  const { contactId, templateId } = origin;
  const isUsable = and(eq(templates.id, templateId), isNull(templates.archivedAt));
  const [template] = await tx.select().from(templates).where(isUsable).for("share");
  if (!template) throw invalidField("templateId", "proceedings.unknownTemplate");
  const templateSteps = await readTemplateSteps(tx, templateId);
  if (templateSteps.length === 0) throw invalidField("templateId", "proceedings.emptyTemplate");

  const proceeding = only(
    await tx
      .insert(proceedings)
      .values({ ...origin, name: template.name, status: "open", openedAt: visit.now() })
      .returning(),
  );
  await recordEvent(tx, visit, { type: "proceeding.opened", ...aboutProceeding(proceeding) });

  const copies = templateSteps.map(({ position, name, whoActs, dueDays, documents }) => {
    const checklist = documents.map(({ typeId, forWhom, withTranslation }) => ({
      typeId,
      forWhom,
      withTranslation,
    }));
    const step = { position, name, whoActs, dueDays, checklist };
    return position < startAt ? { ...step, checklist: [], doneAt: visit.now() } : step;
  });
  const steps = await insertSteps(tx, visit, proceeding, copies);
  await requestChecklist(tx, visit, steps, { contactId, role: "principal" });
  for (const member of members) {
    await tx.insert(proceedingMembers).values({ ...member, proceedingId: proceeding.id });
    await requestChecklist(tx, visit, steps, member);
  }

  await startNextStep(tx, visit, proceeding.id);
  if (visit.source !== "import") await announceChange(tx, { contactId, part: "proceedings" });
  return proceeding;
}
