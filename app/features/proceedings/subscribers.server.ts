import { and, eq, notInArray } from "drizzle-orm";
import { steps } from "~db/schema/proceedings";
import { announceChange } from "~/access/announce.server";
import { listAssignable } from "~/features/users/staff.server";
import { defineSubscriber } from "~/platform/events/drain.server";

/** A step left with someone who can no longer open it would be nobody's work. */
export const releaseUnseenSteps = defineSubscriber({
  on: ["contact.assigned", "contact.unassigned", "contact.unshared"],

  async react(tx, { contactId }) {
    const seeing = (await listAssignable(tx, contactId)).map(({ id }) => id);
    const released = await tx
      .update(steps)
      .set({ assignedTo: null })
      .where(and(eq(steps.contactId, contactId), notInArray(steps.assignedTo, seeing)))
      .returning();
    if (released.length > 0) await announceChange(tx, { contactId, part: "proceedings" });
  },
});
