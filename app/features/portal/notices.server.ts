import { and, eq, isNull, ne, notExists } from "drizzle-orm";
import { contacts, identities } from "~db/schema/contacts";
import { users } from "~db/schema/users";
import { subquery } from "~db/sql";
import { notify } from "~/features/notifications/notify.server";
import { getUser } from "~/features/users/records.server";
import { defineSubscriber } from "~/platform/events/drain.server";

/** A proved address joins no file by itself, since families share one. Those who keep that file decide. */
export const offerSignUpMatch = defineSubscriber({
  on: ["contact.signedUp"],

  async react(tx, event) {
    const email = event.actorId && (await getUser(tx, event.actorId)).email;
    if (!email) return;
    const matches = await tx
      .select({ contactId: contacts.id, name: contacts.name, responsibleId: contacts.assignedTo })
      .from(identities)
      .innerJoin(contacts, eq(contacts.id, identities.contactId))
      .where(
        and(
          eq(identities.matchKey, `email:${email}`),
          ne(contacts.id, event.contactId),
          isNull(contacts.archivedAt),
          notExists(subquery.select().from(users).where(eq(users.contactId, contacts.id))),
        ),
      )
      .orderBy(contacts.createdAt);

    for (const { contactId, name, responsibleId } of matches) {
      const link = `/admin/customers/${contactId}?dialog=invite`;
      await notify(
        tx,
        { ...event, contactId },
        { rule: "signedUpApart", responsibleId, link, describe: () => name },
      );
    }
  },
});
