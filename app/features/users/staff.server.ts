import { and, eq, gt, inArray, isNull, ne, sql, type SQL, type SQLWrapper } from "drizzle-orm";
import type { Database } from "~db/client.server";
import { groupMembers, groups } from "~db/schema/access";
import { sessions, users } from "~db/schema/users";
import { allOf } from "~db/sql";
import { defineOperation, noInput, type Visit } from "~/access/operation.server";
import { isLiveSession } from "~/access/sessions.server";
import { seesContact } from "~/access/visibility.server";
import { minutesFrom } from "~/platform/days";
import { invalidField } from "~/platform/refusal";

export type Presence = "online" | "away" | "busy" | "offline";

const presentMinutes = 10;

/** For a row of `users`, deactivated or not. */
export const isOnStaff: SQL = inArray(users.kind, ["administrator", "staff"]);

export const isActiveStaff: SQL = allOf(isOnStaff, isNull(users.deactivatedAt));

/** The status that colleagues see. Invisible is offline, and so is anyone who has not been active of late. */
export function presenceAt(now: Date): SQL<Presence> {
  const isAround = allOf(
    eq(sessions.userId, users.id),
    ne(sessions.kind, "api_token"),
    gt(sessions.lastActiveAt, minutesFrom(now, -presentMinutes)),
    isLiveSession(now),
  );
  const isShown = sql`${users.status} <> 'invisible' and exists (select from ${sessions} where ${isAround})`;
  return sql`case when ${isShown} then ${users.status} else 'offline' end`;
}

export const selectStaff = ({ db, now }: Pick<Visit, "db" | "now">, where?: SQL) =>
  db
    .select({ id: users.id, name: users.name, presence: presenceAt(now()) })
    .from(users)
    .where(and(isActiveStaff, where))
    .orderBy(users.name);

export const listStaff = defineOperation({
  needs: "staff",
  input: noInput,
  run: (context) => selectStaff(context),
});

export const listGroups = defineOperation({
  needs: "staff",
  input: noInput,
  run: ({ db }) => db.select().from(groups).orderBy(groups.name),
});

/** The groups of a row of `users`. */
export const groupsOfUser = sql<{ id: string; name: string }[]>`(${sql`
  select coalesce(json_agg(${groups} order by ${groups.name}), '[]')
  from ${groupMembers} join ${groups} on ${groups.id} = ${groupMembers.groupId}
  where ${groupMembers.userId} = ${users.id}`})`;

/** The colleagues who could be handed work on a contact, with the groups through which it could be shared. */
export function listCandidates({ db, now }: Pick<Visit, "db" | "now">, contactId: string, where?: SQL) {
  return db
    .select({
      id: users.id,
      name: users.name,
      presence: presenceAt(now()),
      seesContact: sql<boolean>`${seesContact(contactId)} is true`,
      groups: groupsOfUser,
    })
    .from(users)
    .where(and(isActiveStaff, where))
    .orderBy(users.name);
}

export type Candidate = Awaited<ReturnType<typeof listCandidates>>[number];

export async function requireStaffMember(db: Database, userId: string, field = "assignedTo"): Promise<void> {
  if ((await db.$count(users, and(isActiveStaff, eq(users.id, userId)))) === 0)
    throw invalidField(field, "auth.unknownColleague");
}

/** True where that user may see the contact in that column. */
export const isSeenBy = (userId: SQLWrapper | string, contactId: SQLWrapper): SQL =>
  sql`exists (select from ${users} where ${users.id} = ${userId} and ${seesContact(contactId)})`;
