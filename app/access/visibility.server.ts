/** The one rule of who sees whom. Everything that hangs on a contact is filtered through it. */
import { sql, type SQL, type SQLWrapper } from "drizzle-orm";
import { alias } from "drizzle-orm/pg-core";
import type { Database } from "~db/client.server";
import { contactShares, groupMembers } from "~db/schema/access";
import { contacts } from "~db/schema/contacts";
import { users } from "~db/schema/users";
import { allOf } from "~db/sql";
import { defineStatement } from "~db/statement";
import { can, type Actor } from "./actor";
import { selectActors, staffHolds, toActor } from "./load-actor.server";

type Value = SQLWrapper | string;

const owned = alias(contacts, "owned");

const few = 200;

/** Staff see a contact that is assigned to them, or shared with one of their groups. */
const reachedBy = (userId: Value): SQL => sql`(
  select ${owned.assignedTo}, ${owned.id} from ${contacts} ${owned}
  union all
  select ${groupMembers.userId}, ${contactShares.contactId}
  from ${contactShares} join ${groupMembers} on ${groupMembers.groupId} = ${contactShares.groupId}
) as reach (user_id, contact_id) where reach.user_id = ${userId}`;

const reaches = (userId: Value, contactId: Value): SQL =>
  sql`exists (select from ${reachedBy(userId)} and reach.contact_id = ${contactId})`;

/** An actor's `seesFew`, for a row of `users`. */
export const seesFew = sql<boolean>`case when ${users.kind} = 'staff' and not ${staffHolds("customers:all")}
  then not exists (select from ${reachedBy(users.id)} offset ${sql.raw(`${few}`)}) else false end`;

/** True where the actor may see the contact in that column. */
export function visibleTo(actor: Actor, contactId: SQLWrapper): SQL {
  if (actor.kind === "portal") return sql`${contactId} = ${actor.contactId}`;
  if (can(actor, "customers:all")) return sql`true`;
  if (!actor.seesFew) return reaches(actor.userId, contactId);
  // Postgres takes anyone to see an average share, and would walk a whole table to fill a newcomer's page. It takes
  // an array to be short, and so starts from that.
  return sql`${contactId} in (select unnest(array(select reach.contact_id from ${reachedBy(actor.userId)})))`;
}

/** The same rule read the other way: true for a row of `users` who may see the contact. */
export function seesContact(contactId: Value): SQL {
  return sql`(${users.contactId} = ${contactId} or ${users.kind} in ('administrator', 'staff')
    and (${staffHolds("customers:all")} or ${reaches(users.id, contactId)}))`;
}

/** The same again for a statement, which takes the values of `asViewer`. */
export const visibleToViewer = (contactId: SQLWrapper): SQL => sql`(${sql.placeholder("seesAll")}
  or ${contactId} = ${sql.placeholder("ownContactId")} or ${reaches(sql.placeholder("staffId"), contactId)})`;

export const asViewer = (actor: Actor) =>
  actor.kind === "portal"
    ? { seesAll: false, ownContactId: actor.contactId, staffId: null }
    : { seesAll: can(actor, "customers:all"), ownContactId: null, staffId: actor.userId };

const selectViewers = defineStatement((db) => selectActors(db, seesContact(sql.placeholder("contactId"))));

/** The active users who may see a contact, and so may be told about it. */
export async function listViewers(db: Database, contactId: string, where?: SQL): Promise<Actor[]> {
  const rows = where
    ? selectActors(db, allOf(seesContact(contactId), where))
    : selectViewers(db, { contactId });
  return (await rows).map(toActor);
}
