import { and, eq, inArray, sql } from "drizzle-orm";
import { z } from "zod";
import { only, type Transaction } from "~db/client.server";
import { contactShares, groupMembers, groups } from "~db/schema/access";
import { contacts } from "~db/schema/contacts";
import { users } from "~db/schema/users";
import { rowCount } from "~db/sql";
import type { Actor } from "~/access/actor";
import { defineOperation, noInput } from "~/access/operation.server";
import { visibleTo } from "~/access/visibility.server";
import { groupsOfUser, isActiveStaff, presenceAt } from "~/features/users/staff.server";
import { avatarUrl } from "~/features/users/views.server";
import { listChanges } from "~/platform/events/changes";
import { recordEvent } from "~/platform/events/record.server";
import { id, listOf, optional, text } from "~/platform/input/fields.server";
import { isSameName } from "~/platform/names";
import { found, invalidField } from "~/platform/refusal";
import { changeTeam } from "./change-team.server";
import { outOfReach, reachesGroup } from "./reach.server";

const needs = "groups:manage";

const groupColumns = (actor: Actor) => ({
  id: groups.id,
  name: groups.name,
  isReached: sql<boolean>`${reachesGroup(actor, groups.id)}`,
});

export const listGroupsWithMembers = defineOperation({
  needs,
  input: noInput,

  async run({ db, actor, now }) {
    const { id, name, avatarId } = users;
    const [rows, staff, shares] = await Promise.all([
      db.select(groupColumns(actor)).from(groups).orderBy(groups.name),
      db
        .select({ id, name, avatarId, presence: presenceAt(now()), groups: groupsOfUser })
        .from(users)
        .where(isActiveStaff)
        .orderBy(users.name),
      db
        .select({ groupId: contactShares.groupId, count: rowCount })
        .from(contactShares)
        .innerJoin(contacts, eq(contacts.id, contactShares.contactId))
        .where(and(visibleTo(actor, contacts.id), sql`${contacts.archivedAt} is null`))
        .groupBy(contactShares.groupId),
    ]);

    return rows.map((group) => ({
      ...group,
      contactCount: shares.find(({ groupId }) => groupId === group.id)?.count ?? 0,
      members: staff
        .filter((user) => user.groups.some((joined) => joined.id === group.id))
        .map((user) => ({ id: user.id, name: user.name, presence: user.presence, avatar: avatarUrl(user) })),
    }));
  },
});

async function findManagedGroup(tx: Transaction, actor: Actor, groupId: string) {
  const group = found(await tx.select(groupColumns(actor)).from(groups).where(eq(groups.id, groupId)));
  if (!group.isReached) throw outOfReach("team.groupOutOfReach");
  return group;
}

/** Deactivated members are left as they are, so that reactivating gives back what they had. */
async function setMembers(tx: Transaction, groupId: string, userIds: string[]) {
  const staff = await tx
    .select({ userId: users.id, name: users.name, memberOf: groupMembers.groupId })
    .from(users)
    .leftJoin(groupMembers, and(eq(groupMembers.userId, users.id), eq(groupMembers.groupId, groupId)))
    .where(isActiveStaff)
    .orderBy(users.name);
  if (!userIds.every((wanted) => staff.some(({ userId }) => userId === wanted)))
    throw invalidField("userIds", "auth.unknownColleague");

  const joined = staff.filter(({ userId, memberOf }) => !memberOf && userIds.includes(userId));
  const left = staff.filter(({ userId, memberOf }) => memberOf && !userIds.includes(userId));
  const leftIds = left.map(({ userId }) => userId);
  await tx
    .delete(groupMembers)
    .where(and(eq(groupMembers.groupId, groupId), inArray(groupMembers.userId, leftIds)));
  if (joined.length > 0)
    await tx.insert(groupMembers).values(joined.map(({ userId }) => ({ groupId, userId })));

  const namesOf = (members: typeof staff): string => members.map(({ name }) => name).join(", ");
  return { joined: namesOf(joined), left: namesOf(left) };
}

/** Creates a group, or with `groupId` changes one. A new group shows no contact yet, so anyone may be in it. */
export const saveGroup = defineOperation({
  needs,
  input: z.object({ groupId: optional(id), name: text(60), userIds: listOf(id, 2000).default([]) }),

  run: (request, { name, userIds, ...input }) =>
    changeTeam(request, needs, async (tx, context) => {
      const group = input.groupId ? await findManagedGroup(tx, context.actor, input.groupId) : null;
      const others = (await tx.select().from(groups)).filter((other) => other.id !== group?.id);
      if (others.some((other) => isSameName(other.name, name))) throw invalidField("name", "team.nameTaken");

      const { id: groupId } = only(
        group
          ? await tx.update(groups).set({ name }).where(eq(groups.id, group.id)).returning()
          : await tx.insert(groups).values({ name }).returning(),
      );
      const changes = listChanges(
        { name: group?.name },
        { name, ...(await setMembers(tx, groupId, userIds)) },
      );
      if (changes.length > 0)
        await recordEvent(tx, context, { type: group ? "group.changed" : "group.created", groupId }, changes);
      return { groupId };
    }),
});

/** Its contacts stay, with their assignees and their other groups. */
export const deleteGroup = defineOperation({
  needs,
  input: z.object({ groupId: id }),

  run: (request, { groupId }) =>
    changeTeam(request, needs, async (tx, context) => {
      const { name } = await findManagedGroup(tx, context.actor, groupId);
      const changes = listChanges({ name }, await setMembers(tx, groupId, []));
      await tx.delete(groups).where(eq(groups.id, groupId));
      await recordEvent(tx, context, { type: "group.deleted", groupId }, changes);
    }),
});
