import { and, eq, inArray } from "drizzle-orm";
import { z } from "zod";
import type { Database } from "~db/client.server";
import { chats } from "~db/schema/chats";
import { documents } from "~db/schema/documents";
import { files } from "~db/schema/files";
import { papers, steps } from "~db/schema/proceedings";
import { users } from "~db/schema/users";
import { paperDirections, parties, stepStatuses } from "~db/vocabulary";
import { can, isStaff } from "~/access/actor";
import { today, type Context } from "~/access/operation.server";
import { visibleTo } from "~/access/visibility.server";
import { unreadCountOf } from "~/features/chats/unread.server";
import { documentView, listDocumentViews } from "~/features/documents/views.server";
import { namedView } from "~/features/users/views.server";
import { fileColumns, fileView } from "~/platform/files/views.server";
import { isLate } from "./views.server";

const paperView = z.object({
  id: z.string(),
  stepId: z.string(),
  title: z.string(),
  direction: z.enum(paperDirections),
  createdAt: z.iso.datetime(),
  file: fileView,
});
export type PaperView = z.infer<typeof paperView>;

export const stepView = z.object({
  id: z.string(),
  proceedingId: z.string(),
  position: z.int(),
  name: z.string(),
  status: z.enum(stepStatuses),
  whoActs: z.enum(parties),
  dueOn: z.iso.date().nullable(),
  isLate: z.boolean(),
  doneAt: z.iso.datetime().nullable(),
  assignedTo: namedView.nullable(),
  overrideReason: z.string().nullable().describe("Null for customers"),
  chat: z.object({ id: z.string(), unreadCount: z.int() }).nullable(),
  documents: z.array(documentView),
  papers: z.array(paperView),
});
export type StepView = z.infer<typeof stepView>;

/** The steps of these proceedings, with what the actor may see of each. */
export async function listStepViews(context: Context, proceedingIds: string[]): Promise<StepView[]> {
  const { db, actor } = context;
  const rows = await db
    .select({
      step: steps,
      assignedTo: { id: users.id, name: users.name },
      chat: { id: chats.id, unreadCount: unreadCountOf(actor) },
    })
    .from(steps)
    .innerJoin(chats, eq(chats.stepId, steps.id))
    .leftJoin(users, eq(users.id, steps.assignedTo))
    .where(and(visibleTo(actor, steps.contactId), inArray(steps.proceedingId, proceedingIds)))
    .orderBy(steps.position);

  const stepIds = rows.map(({ step }) => step.id);
  const [allDocuments, allPapers] = can(actor, "documents:list")
    ? await Promise.all([
        listDocumentViews(context, inArray(documents.stepId, stepIds)),
        listPapers(db, stepIds),
      ])
    : [[], []];

  return rows.map(({ step, assignedTo, chat }) => ({
    id: step.id,
    proceedingId: step.proceedingId,
    position: step.position,
    name: step.name,
    status: step.status,
    whoActs: step.whoActs,
    dueOn: step.dueOn,
    isLate: isLate(step, today(context)),
    doneAt: step.doneAt?.toISOString() ?? null,
    assignedTo,
    overrideReason: isStaff(actor) ? step.overrideReason : null,
    chat: can(actor, "chats:list") ? chat : null,
    documents: allDocuments.filter(({ stepId }) => stepId === step.id),
    papers: allPapers.filter(({ stepId }) => stepId === step.id),
  }));
}

async function listPapers(db: Database, stepIds: string[]): Promise<PaperView[]> {
  const rows = await db
    .select({ paper: papers, file: fileColumns })
    .from(papers)
    .innerJoin(files, eq(files.id, papers.fileId))
    .where(inArray(papers.stepId, stepIds))
    .orderBy(papers.id);

  return rows.map(({ paper: { id, stepId, title, direction, createdAt }, file }) => ({
    id,
    stepId,
    title,
    direction,
    createdAt: createdAt.toISOString(),
    file: { ...file, url: `/api/v1/papers/${id}/file` },
  }));
}
