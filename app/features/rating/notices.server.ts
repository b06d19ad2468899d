import { eq } from "drizzle-orm";
import { only } from "~db/client.server";
import { contacts } from "~db/schema/contacts";
import { notify } from "~/features/notifications/notify.server";
import { defineSubscriber } from "~/platform/events/drain.server";

export const tellAdviserOfResult = defineSubscriber({
  on: ["answers.scored"],

  async react(tx, event) {
    const { id, name, assignedTo } = only(
      await tx.select().from(contacts).where(eq(contacts.id, event.contactId)),
    );
    await notify(tx, event, {
      rule: "resultStored",
      responsibleId: assignedTo,
      link: `/admin/customers/${id}?tab=answers`,
      describe: (language) => `${name} · ${event.total.toLocaleString(language)}`,
    });
  },
});
