import { eq } from "drizzle-orm";
import { only, type Database } from "~db/client.server";
import { contacts } from "~db/schema/contacts";
import { notify } from "~/features/notifications/notify.server";
import { defineSubscriber } from "~/platform/events/drain.server";

async function aboutContact(db: Database, contactId: string) {
  const { name } = only(
    await db.select({ name: contacts.name }).from(contacts).where(eq(contacts.id, contactId)),
  );
  return { link: `/admin/customers/${contactId}`, describe: () => name };
}

const tellNewOwner = defineSubscriber({
  on: ["contact.assigned"],

  async react(tx, event) {
    const about = await aboutContact(tx, event.contactId);
    await notify(tx, event, { rule: "contactAssigned", userId: event.userId, ...about });
  },
});

const tellStaffOfSignUp = defineSubscriber({
  on: ["contact.signedUp"],

  async react(tx, event) {
    await notify(tx, event, { rule: "leadSignedUp", ...(await aboutContact(tx, event.contactId)) });
  },
});

export const contactNotices = [tellNewOwner, tellStaffOfSignUp];
