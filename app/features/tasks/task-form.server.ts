import { and, desc, eq, or } from "drizzle-orm";
import { z } from "zod";
import type { Database } from "~db/client.server";
import { proceedings, steps } from "~db/schema/proceedings";
import { users } from "~db/schema/users";
import { can } from "~/access/actor";
import { staffHolds } from "~/access/load-actor.server";
import { defineOperation, type Context } from "~/access/operation.server";
import { timeZoneOf } from "~/access/time-zone.server";
import { chooseContact } from "~/features/contacts/choose-contact.server";
import { isActiveStaff, listCandidates, presenceAt, type Candidate } from "~/features/users/staff.server";
import { anyText, id, optional } from "~/platform/input/fields.server";
import { found } from "~/platform/refusal";
import { wallClockIn } from "~/platform/wall-clock";
import { getTaskView } from "./views.server";

/** What the form of a new task offers, or with `taskId` that of an existing one. */
export const getTaskForm = defineOperation({
  needs: ["tasks:list", "tasks:update"],
  input: z.object({
    taskId: optional(id),
    contactId: optional(id),
    proceedingId: optional(id),
    find: optional(anyText(200)),
  }),

  async run(context, { taskId, contactId, proceedingId, find }) {
    const task = taskId ? await getTaskView(context, taskId) : null;
    const proceeding = proceedingId
      ? found(await context.db.select().from(proceedings).where(eq(proceedings.id, proceedingId)))
      : null;
    const fixedId = task ? task.contact?.id : (proceeding?.contactId ?? contactId);
    const contact = await chooseContact(context, { contactId: fixedId, find });
    const chosenId = contact.chosen?.id;
    const offersProceedings = chosenId && can(context.actor, "proceedings:list");
    return {
      task,
      contact,
      reminder: task?.remindAt ? wallClockIn(timeZoneOf(context), new Date(task.remindAt)) : null,
      candidates: await listAssignees(context, chosenId, task?.assignedTo),
      ...(offersProceedings
        ? await listLinks(context.db, chosenId, task?.proceeding?.id ?? proceeding?.id)
        : noLinks),
    };
  },
});

/** Whoever has it now is offered even if they have left, so that editing something else does not take it away. */
async function listAssignees(context: Context, contactId?: string, currentId?: string | null) {
  const select = () =>
    context.db.select({ id: users.id, name: users.name, presence: presenceAt(context.now()) }).from(users);
  const needsNoSharing = (user: Omit<Candidate, "seesContact" | "groups">): Candidate => ({
    ...user,
    seesContact: true,
    groups: [],
  });

  const holds = staffHolds("tasks:list");
  const able = contactId
    ? await listCandidates(context, contactId, holds)
    : (await select().where(and(isActiveStaff, holds)).orderBy(users.name)).map(needsNoSharing);
  if (!currentId || able.some((user) => user.id === currentId)) return able;
  return [...able, ...(await select().where(eq(users.id, currentId))).map(needsNoSharing)];
}

const noLinks = { proceedings: [], steps: [] };

async function listLinks(db: Database, contactId: string, currentId?: string) {
  const isOffered = or(eq(proceedings.status, "open"), currentId ? eq(proceedings.id, currentId) : undefined);
  const where = and(eq(proceedings.contactId, contactId), isOffered);
  return {
    proceedings: await db
      .select({ id: proceedings.id, name: proceedings.name, number: proceedings.number })
      .from(proceedings)
      .where(where)
      .orderBy(desc(proceedings.number)),
    steps: await db
      .select({
        id: steps.id,
        name: steps.name,
        proceedingId: steps.proceedingId,
        number: proceedings.number,
      })
      .from(steps)
      .innerJoin(proceedings, eq(proceedings.id, steps.proceedingId))
      .where(where)
      .orderBy(desc(proceedings.number), steps.position),
  };
}
