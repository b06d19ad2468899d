/** The one rule of who sees whom. Everything that hangs on a contact is filtered through it. */
import { sql, type SQL, type SQLWrapper } from "drizzle-orm";
import { alias } from "drizzle-orm/pg-core";
import type { Database } from "~db/client.server";
import { contactShares, groupMembers } from "~db/schema/access";
import { contacts } from "~db/schema/contacts";
import { users } from "~db/schema/users";
import { allOf, withKeptPlan } from "~db/sql";
import { can, type Actor } from "./actor";
import { selectActors, staffHolds, toActor } from "./load-actor.server";

type Value = SQLWrapper | string;

const owned = alias(contacts, "owned");

/** Staff see a contact that is assigned to them, or shared with one of their groups. */
const reaches = (userId: Value, contactId: Value): SQL => sql`exists (
  select from (
    select ${owned.assignedTo}, ${owned.id} from ${contacts} ${owned}
    union all
    select ${groupMembers.userId}, ${contactShares.contactId}
    from ${contactShares} join ${groupMembers} on ${groupMembers.groupId} = ${contactShares.groupId}
  ) as reach (user_id, contact_id)
  where reach.user_id = ${userId} and reach.contact_id = ${contactId}
)`;

/** True where the actor may see the contact in that column. */
export function visibleTo(actor: Actor, contactId: SQLWrapper): SQL {
  if (actor.kind === "portal") return sql`${contactId} = ${actor.contactId}`;
  return can(actor, "customers:all") ? sql`true` : reaches(actor.userId, contactId);
}

/** The same rule read the other way: true for a row of `users` who may see the contact. */
export function seesContact(contactId: Value): SQL {
  return sql`(${users.contactId} = ${contactId} or ${users.kind} in ('administrator', 'staff')
    and (${staffHolds("customers:all")} or ${reaches(users.id, contactId)}))`;
}

/** The active users who may see a contact, and so may be told about it. */
export async function listViewers(db: Database, contactId: string, where?: SQL): Promise<Actor[]> {
  const query = selectActors(db, allOf(seesContact(contactId), where));
  return (await (where ? query : withKeptPlan(query))).map(toActor);
}
