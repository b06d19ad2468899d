import { eq, inArray, sql } from "drizzle-orm";
import type { Transaction } from "~db/client.server";
import { groupMembers, groups, roles, userRoles } from "~db/schema/access";
import type { Actor } from "~/access/actor";
import { invalidField } from "~/platform/refusal";
import { outOfReach, reachesGroup, reachesRole } from "./reach.server";

/** Leaves a user with exactly these roles. */
export async function setRoles(tx: Transaction, actor: Actor, userId: string, roleIds: string[]) {
  const wanted = await tx
    .select({ roleId: roles.id, isReached: sql<boolean>`${reachesRole(actor, roles.id)}` })
    .from(roles)
    .where(inArray(roles.id, roleIds));
  if (wanted.length < new Set(roleIds).size) throw invalidField("roleIds", "team.unknownRole");
  if (wanted.some(({ isReached }) => !isReached)) throw outOfReach("team.roleOutOfReach");

  await tx.delete(userRoles).where(eq(userRoles.userId, userId));
  if (wanted.length > 0) await tx.insert(userRoles).values(wanted.map(({ roleId }) => ({ roleId, userId })));
}

/** Leaves a user in exactly these groups. */
export async function setGroups(tx: Transaction, actor: Actor, userId: string, groupIds: string[]) {
  const wanted = await tx
    .select({ groupId: groups.id, isReached: sql<boolean>`${reachesGroup(actor, groups.id)}` })
    .from(groups)
    .where(inArray(groups.id, groupIds));
  if (wanted.length < new Set(groupIds).size) throw invalidField("groupIds", "contacts.unknownGroup");
  if (wanted.some(({ isReached }) => !isReached)) throw outOfReach("team.groupOutOfReach");

  await tx.delete(groupMembers).where(eq(groupMembers.userId, userId));
  if (wanted.length > 0)
    await tx.insert(groupMembers).values(wanted.map(({ groupId }) => ({ groupId, userId })));
}
