import { steps } from "~db/schema/proceedings";
import { announceChange } from "~/access/announce.server";
import { isStrandedBy, lossesOfSight } from "~/features/users/staff-work.server";
import { defineSubscriber } from "~/platform/events/drain.server";

/** A step left with someone who can no longer open it would be nobody's work. */
export const releaseUnseenSteps = defineSubscriber({
  on: lossesOfSight,

  async react(tx, event) {
    const released = await tx
      .update(steps)
      .set({ assignedTo: null })
      .where(isStrandedBy(event, steps))
      .returning({ contactId: steps.contactId });
    for (const contactId of new Set(released.map((step) => step.contactId)))
      await announceChange(tx, { contactId, part: "proceedings" });
  },
});
