import { and, eq, getTableColumns, isNotNull, isNull, not, or, sql, type SQL } from "drizzle-orm";
import { z } from "zod";
import { groupMembers, groups, roles, userRoles } from "~db/schema/access";
import { users } from "~db/schema/users";
import { holdsText } from "~db/sql";
import { defineOperation, noInput, type Context } from "~/access/operation.server";
import { hasComeIn } from "~/features/users/staff-accounts.server";
import { groupsOfUser, isActiveStaff, isOnStaff, presenceAt } from "~/features/users/staff.server";
import { avatarUrl } from "~/features/users/views.server";
import type { Language } from "~/i18n/languages";
import { anyText, id, optional } from "~/platform/input/fields.server";
import { pagingFields } from "~/platform/paging/fields.server";
import { mapPage, paginate } from "~/platform/paging/paginate.server";
import { found } from "~/platform/refusal";
import { reachesGroup, reachesRole, reachesUser } from "./reach.server";
import { nameRoles, rolesOfUser } from "./role-names.server";

export const oneUser = z.object({ userId: id });

function selectMembers({ db, now }: Context, where: SQL | undefined) {
  const { id, kind, name, firstName, lastName, email, username, avatarId, administratorId } = users;
  return db
    .select({
      ...{ id, kind, name, firstName, lastName, email, username, avatarId, administratorId },
      state: sql<"active" | "invited" | "deactivated">`case
        when ${isNotNull(users.deactivatedAt)} then 'deactivated' when ${hasComeIn} then 'active' else 'invited' end`,
      hasTwoFactor: sql<boolean>`${isNotNull(users.twoFactorSince)}`,
      presence: presenceAt(now()),
      roles: rolesOfUser,
      groups: groupsOfUser,
    })
    .from(users)
    .where(and(isOnStaff, where));
}

function toMember(row: Awaited<ReturnType<typeof selectMembers>>[number], language: Language) {
  return { ...row, avatar: avatarUrl(row), roles: nameRoles(row.roles, language) };
}

export type Member = ReturnType<typeof toMember>;

const states = {
  current: isNull(users.deactivatedAt),
  invited: and(isNull(users.deactivatedAt), not(hasComeIn)),
  deactivated: isNotNull(users.deactivatedAt),
};

const matches = (word: string): SQL | undefined =>
  or(holdsText(users.name, word), holdsText(users.email, word));

export const listUsers = defineOperation({
  needs: "users:manage",
  input: z.object({
    ...pagingFields,
    q: optional(anyText(200)),
    show: optional(z.enum(["invited", "deactivated"])),
    roleId: optional(id),
    groupId: optional(id),
  }),

  async run(context, { q, show, roleId, groupId, ...paging }) {
    const where = and(
      states[show ?? "current"],
      ...(q?.split(/\s+/).map(matches) ?? []),
      roleId
        ? sql`${users.id} in (select ${userRoles.userId} from ${userRoles} where ${eq(userRoles.roleId, roleId)})`
        : undefined,
      groupId
        ? sql`${users.id} in (select ${groupMembers.userId} from ${groupMembers} where ${eq(groupMembers.groupId, groupId)})`
        : undefined,
    );
    const page = await paginate(context.db, {
      paging,
      order: { key: users.name, id: users.id, descending: false },
      select: (within) => selectMembers(context, and(where, within)),
      placeOf: (row) => [row.name, row.id],
    });
    return mapPage(page, (row) => toMember(row, context.language));
  },
});

export const getUser = defineOperation({
  needs: "users:manage",
  input: oneUser,

  async run(context, { userId }) {
    const row = found(await selectMembers(context, eq(users.id, userId)));
    const reached = await context.db.$count(users, and(eq(users.id, userId), reachesUser(context.actor)));
    return { ...toMember(row, context.language), isReached: reached > 0 };
  },
});

/** What a user's form chooses from. The actor can give only what is reached. */
export const listGrants = defineOperation({
  needs: "users:manage",
  input: noInput,

  async run({ db, actor, language }) {
    const [allRoles, allGroups, administrators] = await Promise.all([
      db
        .select({ ...getTableColumns(roles), isReached: sql<boolean>`${reachesRole(actor, roles.id)}` })
        .from(roles),
      db
        .select({
          id: groups.id,
          name: groups.name,
          isReached: sql<boolean>`${reachesGroup(actor, groups.id)}`,
        })
        .from(groups)
        .orderBy(groups.name),
      db
        .select({ id: users.id, name: users.name })
        .from(users)
        .where(and(isActiveStaff, eq(users.kind, "administrator")))
        .orderBy(users.name),
    ]);
    return { roles: nameRoles(allRoles, language), groups: allGroups, administrators };
  },
});
