/** Nobody can grant more than they hold. These are the three things that rights can be passed through. */
import { and, eq, not, notInArray, sql, type SQL, type SQLWrapper } from "drizzle-orm";
import { alias } from "drizzle-orm/pg-core";
import type { Transaction } from "~db/client.server";
import { groupMembers, roleAuthorities, userRoles } from "~db/schema/access";
import { contacts } from "~db/schema/contacts";
import { users } from "~db/schema/users";
import { allOf } from "~db/sql";
import { can, type Actor } from "~/access/actor";
import { visibleTo } from "~/access/visibility.server";
import type { UserRow } from "~/features/users/records.server";
import { isOnStaff } from "~/features/users/staff.server";
import type { ErrorCode } from "~/i18n/keys";
import { found, Refusal } from "~/platform/refusal";

const own = alias(groupMembers, "own");

export const outOfReach = (code: ErrorCode): Refusal => new Refusal(403, code);

/** True for a role that grants nothing beyond what the actor holds. */
export function reachesRole(actor: Actor, roleId: SQLWrapper): SQL {
  if (can(actor, "administrator")) return sql`true`;
  const isNotHeld = notInArray(roleAuthorities.authority, [...actor.authorities]);
  return sql`not exists (select from ${roleAuthorities} where ${roleAuthorities.roleId} = ${roleId} and ${isNotHeld})`;
}

/** True for a group that will never show a contact which the actor does not see. */
export function reachesGroup(actor: Actor, groupId: SQLWrapper): SQL {
  if (can(actor, "customers:all")) return sql`true`;
  return sql`exists (select from ${groupMembers} ${own} where ${own.groupId} = ${groupId} and ${own.userId} = ${actor.userId})`;
}

/** True for a row of `users` who neither holds nor sees more. To manage an account is to be able to enter it. */
export function reachesUser(actor: Actor): SQL {
  if (can(actor, "administrator")) return sql`true`;
  const beyond = [
    [userRoles, eq(userRoles.userId, users.id), reachesRole(actor, userRoles.roleId)],
    [groupMembers, eq(groupMembers.userId, users.id), reachesGroup(actor, groupMembers.groupId)],
    [contacts, eq(contacts.assignedTo, users.id), visibleTo(actor, contacts.id)],
  ] as const;
  return allOf(
    eq(users.kind, "staff"),
    ...beyond.map(
      ([table, isTheirs, isReached]) =>
        sql`not exists (select from ${table} where ${and(isTheirs, not(isReached))})`,
    ),
  );
}

/** A staff member whom the actor may manage. Call it within `changeTeam`. */
export async function findManagedUser(tx: Transaction, actor: Actor, userId: string): Promise<UserRow> {
  const { user, isReached } = found(
    await tx
      .select({ user: users, isReached: sql<boolean>`${reachesUser(actor)}` })
      .from(users)
      .where(and(eq(users.id, userId), isOnStaff)),
  );
  if (!isReached) throw outOfReach("team.userOutOfReach");
  return user;
}
