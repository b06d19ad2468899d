/** The one rule of who sees whom. Everything that hangs on a contact is filtered through it. */
import { sql, type SQL, type SQLWrapper } from "drizzle-orm";
import { alias } from "drizzle-orm/pg-core";
import type { Database } from "~db/client.server";
import { contactShares, groupMembers } from "~db/schema/access";
import { contacts } from "~db/schema/contacts";
import { users } from "~db/schema/users";
import { allOf, isAmongFew } from "~db/sql";
import { defineStatement } from "~db/statement";
import { can, type Actor } from "./actor";
import { selectActors, staffHolds, toActor } from "./load-actor.server";

type Value = SQLWrapper | string;

const owned = alias(contacts, "owned");

const few = 200;
/** Up to this many contacts, a query is quicker for holding them in memory than for looking each one up. */
const hashed = 30_000;

/**
 * Staff see a contact that is assigned to them, or shared with one of their groups. Each half of the union is a bare
 * table, which lets Postgres enter it by an index from either end.
 */
const reachedBy = (userId: Value): SQL => sql`(
  select ${owned.assignedTo}, ${owned.id} from ${contacts} ${owned}
  union all
  select ${contactShares.groupId}, ${contactShares.contactId} from ${contactShares}
) as reach (holder_id, contact_id) where reach.holder_id = any(
  array(select ${groupMembers.groupId} from ${groupMembers} where ${groupMembers.userId} = ${userId}) || ${userId}::uuid
)`;

const reaches = (userId: Value, contactId: Value): SQL =>
  sql`exists (select from ${reachedBy(userId)} and reach.contact_id = ${contactId})`;

const reachesAtMost = (userId: Value, count: number): SQL =>
  sql`not exists (select from ${reachedBy(userId)} offset ${sql.raw(`${count}`)})`;

/** An actor's `seesFew`, for a row of `users`. */
export const seesFew = sql<boolean>`case when ${users.kind} = 'staff' and not ${staffHolds("customers:all")}
  then ${reachesAtMost(users.id, few)} else false end`;

/** True where the actor may see the contact in that column. */
export function visibleTo(actor: Actor, contactId: SQLWrapper): SQL {
  if (actor.kind === "portal") return sql`${contactId} = ${actor.contactId}`;
  if (can(actor, "customers:all")) return sql`true`;
  const reached = sql`select reach.contact_id from ${reachedBy(actor.userId)}`;
  if (actor.seesFew) return isAmongFew(contactId, reached);
  if (!actor.isCheckedByRow) return reaches(actor.userId, contactId);
  return sql`case when ${reachesAtMost(actor.userId, hashed)}
    then ${contactId} in (select unnest(array(${reached}))) else ${reaches(actor.userId, contactId)} end`;
}

/**
 * Postgres joins the rule to a query, and often starts from all whom the actor sees. This has it check each row instead, which is far
 * quicker for someone who sees thousands, provided that an index leads to few rows or gives a page in order.
 */
export const checkingByRow = <Scope extends { actor: Actor }>(scope: Scope): Scope => ({
  ...scope,
  actor: { ...scope.actor, isCheckedByRow: true },
});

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
