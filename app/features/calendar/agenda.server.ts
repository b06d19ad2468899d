import { eq } from "drizzle-orm";
import { z } from "zod";
import { proceedings } from "~db/schema/proceedings";
import { can } from "~/access/actor";
import { defineOperation, type Context } from "~/access/operation.server";
import { findVisibleContact } from "~/features/contacts/records.server";
import { listMeetings } from "~/features/meetings/list-meetings.server";
import { listTasks } from "~/features/tasks/list-tasks.server";
import { id } from "~/platform/input/fields.server";
import { found } from "~/platform/refusal";

/** Each part is null for someone who may not see it. */
async function readAgenda(context: Context, contactId: string, proceedingId?: string) {
  const { db, actor } = context;
  const { archivedAt } = await findVisibleContact(db, actor, contactId);
  const seesMeetings = can(actor, "meetings:list");
  const [tasks, coming, past] = await Promise.all([
    can(actor, "tasks:list") ? listTasks(context, { show: "all", contactId, proceedingId, size: 10 }) : null,
    seesMeetings ? listMeetings(context, { contactId, size: 10 }) : null,
    seesMeetings && !proceedingId ? listMeetings(context, { show: "past", contactId, size: 5 }) : null,
  ]);
  return {
    contactId,
    proceedingId: proceedingId ?? null,
    isFrozen: archivedAt !== null,
    tasks,
    coming,
    past,
  };
}

export const getContactAgenda = defineOperation({
  needs: "customers:list",
  input: z.object({ contactId: id }),
  run: (context, { contactId }) => readAgenda(context, contactId),
});

/** Its own tasks, and the meetings that its contact has ahead. */
export const getProceedingAgenda = defineOperation({
  needs: "proceedings:list",
  input: z.object({ proceedingId: id }),

  async run(context, { proceedingId }) {
    const { contactId } = found(
      await context.db.select().from(proceedings).where(eq(proceedings.id, proceedingId)),
    );
    return readAgenda(context, contactId, proceedingId);
  },
});
