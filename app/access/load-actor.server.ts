import { and, eq, isNull, sql, type SQL } from "drizzle-orm";
import type { Database } from "~db/client.server";
import { roleAuthorities, userRoles } from "~db/schema/access";
import { users } from "~db/schema/users";
import type { Actor } from "./actor";
import { authorities, portalAuthorities, type Authority } from "./authorities";

const rolesOfUser = sql`${userRoles} join ${roleAuthorities} on ${roleAuthorities.roleId} = ${userRoles.roleId}
  where ${userRoles.userId} = ${users.id}`;

export const actorColumns = {
  userId: users.id,
  kind: users.kind,
  contactId: users.contactId,
  administratorId: users.administratorId,
  granted: sql<string[]>`array(select authority from ${rolesOfUser})`,
};

export function toActor({ granted, ...user }: Omit<Actor, "authorities"> & { granted: string[] }): Actor {
  if (user.kind === "administrator") return { ...user, authorities };
  if (user.kind === "portal") return { ...user, authorities: portalAuthorities };
  return { ...user, authorities: authorities.filter((authority) => granted.includes(authority)) };
}

export const selectActors = (db: Database, where: SQL) =>
  db
    .select(actorColumns)
    .from(users)
    .where(and(isNull(users.deactivatedAt), where));

export const listActors = async (db: Database, where: SQL): Promise<Actor[]> =>
  (await selectActors(db, where)).map(toActor);

/** True for a row of `users` who is an administrator, or has a role that grants the authority. */
export const staffHolds = (authority: Authority): SQL =>
  sql`(${users.kind} = 'administrator' or ${users.kind} = 'staff'
    and exists (select from ${rolesOfUser} and ${eq(roleAuthorities.authority, authority)}))`;
