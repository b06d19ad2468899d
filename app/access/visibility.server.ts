/** The one rule of who sees whom. Everything that hangs on a contact is filtered through it. */
import { sql, type SQL, type SQLWrapper } from "drizzle-orm";
import { alias } from "drizzle-orm/pg-core";
import { LRUCache } from "lru-cache";
import { only, type Database } from "~db/client.server";
import { contactShares, groupMembers } from "~db/schema/access";
import { contacts } from "~db/schema/contacts";
import { users } from "~db/schema/users";
import { allOf, fixed, isAmongFew, rowCount } from "~db/sql";
import { defineRawStatement, defineStatement } from "~db/statement";
import type { Services } from "~/platform/runtime.server";
import { can, type Actor } from "./actor";
import { selectActors, staffHolds, toActor } from "./load-actor.server";

type Value = SQLWrapper | string;

const owned = alias(contacts, "owned");

/**
 * Staff see a contact that is assigned to them, or shared with one of their groups. Each half of the union is a bare
 * table, which lets Postgres enter it by an index from either end.
 */
const reachedBy = (userId: Value): SQL => sql`(
  select ${owned.assignedTo}, ${owned.id}, ${owned.nameKey} from ${contacts} ${owned}
  union all
  select ${contactShares.groupId}, ${contactShares.contactId}, null from ${contactShares}
) as reach (holder_id, contact_id, name_key) where reach.holder_id = any(
  array(select ${groupMembers.groupId} from ${groupMembers} where ${groupMembers.userId} = ${userId}) || ${userId}::uuid
)`;

const reaches = (userId: Value, contactId: Value): SQL =>
  sql`exists (select from ${reachedBy(userId)} and reach.contact_id = ${contactId})`;

/**
 * True where the actor may see the contact in that column. A query that wants only some names may say so in `fits`,
 * and is then spared looking some of the others up.
 */
export function visibleTo(actor: Actor, contactId: SQLWrapper, fits?: (nameKey: SQL) => SQL): SQL {
  if (actor.kind === "portal") return sql`${contactId} = ${actor.contactId}`;
  if (can(actor, "customers:all")) return sql`true`;

  const { userId, reach, approach } = actor;
  const mayFit = fits ? sql` and (${fits(sql`reach.name_key`)}) is not false` : undefined;
  const reached = (): SQL => sql`select reach.contact_id from ${reachedBy(userId)}${mayFit}`;
  if (reach === "few") return isAmongFew(contactId, reached());
  if (!approach) return reaches(userId, contactId);

  const rule =
    reach === "some" ? sql`${contactId} in (select unnest(array(${reached()})))` : reaches(userId, contactId);
  // Postgres takes an array to be short, and so starts from it, unless IS TRUE keeps it from making a join at all.
  return approach === "byRow" ? sql`(${rule}) is true` : rule;
}

const approaching =
  (approach: Actor["approach"]) =>
  <Scope extends { actor: Actor }>(scope: Scope): Scope => ({
    ...scope,
    actor: { ...scope.actor, approach },
  });

/**
 * Postgres joins the rule to a query, and often starts from all whom the actor sees. This has it check each row instead, which is far
 * quicker for someone who sees thousands, provided that an index leads to few rows or gives a page in order.
 */
export const checkingByRow = approaching("byRow");

/** For a total of all that the actor sees, where Postgres might read a whole table to join it. */
export const startingFromContacts = approaching("fromContacts");

/** For a few rows that are found by their key. Gathering all whom the actor sees would cost more than checking each. */
export const forFewRows = (actor: Actor): Actor => ({ ...actor, reach: undefined, approach: undefined });

/** The most contacts of each reach. `some` are quicker to hold in memory than to look up one by one. */
const mostOf = { few: 200, some: 30_000 };

const countReached = defineRawStatement<{ total: number }>(sql`select ${rowCount} as total
  from (select from ${reachedBy(sql.placeholder("userId"))} limit ${fixed(mostOf.some + 1)}) as reached`);

const measured = new LRUCache<string, { reach: Actor["reach"]; minute: number }>({ max: 10_000 });

/** Measured once a minute. One that is out of date gives the same rows, only slower. */
export async function withReach({ db, now }: Services, actor: Actor): Promise<Actor> {
  if (actor.kind === "portal" || can(actor, "customers:all")) return actor;
  const minute = Math.floor(now().getTime() / 60_000);
  const known = measured.get(actor.userId);
  if (known?.minute === minute) return { ...actor, reach: known.reach };

  const { total } = only(await countReached(db, { userId: actor.userId }));
  const reach = total <= mostOf.few ? "few" : total <= mostOf.some ? "some" : "many";
  measured.set(actor.userId, { reach, minute });
  return { ...actor, reach };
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
