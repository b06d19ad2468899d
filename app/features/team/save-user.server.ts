import { and, eq } from "drizzle-orm";
import { alias } from "drizzle-orm/pg-core";
import { z } from "zod";
import { only, type Transaction } from "~db/client.server";
import { users } from "~db/schema/users";
import { can, type Actor } from "~/access/actor";
import { defineOperation, type Context } from "~/access/operation.server";
import { invitationDays, mailLink } from "~/features/users/account-mails.server";
import type { UserRow } from "~/features/users/records.server";
import { insertStaffAccount, updateStaffAccount } from "~/features/users/staff-accounts.server";
import { groupsOfUser, isActiveStaff } from "~/features/users/staff.server";
import { languages } from "~/i18n/languages";
import { listChanges } from "~/platform/events/changes";
import { recordEvent } from "~/platform/events/record.server";
import { email, id, listOf, optional, text } from "~/platform/input/fields.server";
import { conflict, invalidField } from "~/platform/refusal";
import { changeTeam } from "./change-team.server";
import { setGroups, setRoles } from "./grants.server";
import { oneUser } from "./list-users.server";
import { findManagedUser, outOfReach } from "./reach.server";
import { rolesOfUser } from "./role-names.server";

const needs = "users:manage";

const memberFields = {
  firstName: text(100),
  lastName: optional(text(100)),
  email,
  kind: z.enum(["staff", "administrator"]).default("staff"),
  roleIds: listOf(id, 200).default([]),
  groupIds: listOf(id, 200).default([]),
};

export const inviteUser = defineOperation({
  needs,
  input: z.object({ ...memberFields, language: optional(z.enum(languages)) }),

  run: (request, { roleIds, groupIds, ...account }) =>
    changeTeam(request, needs, async (tx, context) => {
      const { actor } = context;
      requireGrantableKind(actor, account.kind);
      const inviters = can(actor, "administrator") ? actor.userId : actor.administratorId;
      const administratorId = account.kind === "staff" ? inviters : null;

      const user = await insertStaffAccount(tx, { ...account, administratorId }, context.now());
      await setRoles(tx, actor, user.id, roleIds);
      await setGroups(tx, actor, user.id, groupIds);
      const changes = listChanges({}, await readAudited(tx, user.id));
      await recordEvent(tx, context, { type: "user.invited", userId: user.id }, changes);
      return sendInvitation(tx, context, user);
    }),
});

/** Also the way back in for someone who forgot their password, where no mail server is set. */
export const inviteUserAgain = defineOperation({
  needs,
  input: oneUser,

  run: (request, { userId }) =>
    changeTeam(request, needs, async (tx, context) => {
      const user = await findManagedUser(tx, context.actor, userId);
      if (user.deactivatedAt) throw conflict("team.isDeactivated");
      await recordEvent(tx, context, { type: "user.invitedAgain", userId });
      return sendInvitation(tx, context, user);
    }),
});

export const updateUser = defineOperation({
  needs,
  input: oneUser.extend({ ...memberFields, username: optional(text(100)), administratorId: optional(id) }),

  run: (request, { userId, roleIds, groupIds, ...account }) =>
    changeTeam(request, needs, async (tx, context) => {
      const { actor } = context;
      const user = await findManagedUser(tx, actor, userId);
      requireGrantableKind(actor, account.kind);
      const before = await readAudited(tx, userId);

      const { administratorId: wanted = user.administratorId } = account;
      const administratorId = account.kind === "staff" ? wanted : null;
      if (administratorId && administratorId !== user.administratorId)
        await requireAdministrator(tx, administratorId);
      await updateStaffAccount(tx, user, { ...account, administratorId });
      await setRoles(tx, actor, userId, roleIds);
      await setGroups(tx, actor, userId, groupIds);

      const changes = listChanges(before, await readAudited(tx, userId));
      if (changes.length > 0) await recordEvent(tx, context, { type: "user.changed", userId }, changes);
    }),
});

function requireGrantableKind(actor: Actor, kind: UserRow["kind"]): void {
  if (kind === "administrator" && !can(actor, "administrator")) throw outOfReach("team.administratorsOnly");
}

async function requireAdministrator(tx: Transaction, userId: string): Promise<void> {
  if (
    (await tx.$count(users, and(eq(users.id, userId), eq(users.kind, "administrator"), isActiveStaff))) === 0
  )
    throw invalidField("administratorId", "team.notAnAdministrator");
}

async function sendInvitation(tx: Transaction, context: Context, user: UserRow) {
  const link = await mailLink(tx, context, user, "invitation");
  const isMailed = context.settings.mail !== null;
  return { userId: user.id, email: user.email, link, days: invitationDays, isMailed };
}

const administrators = alias(users, "administrators");

/** Names are kept rather than ids, since a role or a group can be deleted. */
async function readAudited(tx: Transaction, userId: string) {
  const { firstName, lastName, email, username, kind } = users;
  const { roles, groups, ...account } = only(
    await tx
      .select({
        ...{ firstName, lastName, email, username, kind },
        administrator: administrators.name,
        roles: rolesOfUser,
        groups: groupsOfUser,
      })
      .from(users)
      .leftJoin(administrators, eq(administrators.id, users.administratorId))
      .where(eq(users.id, userId)),
  );
  return {
    ...account,
    roles: roles.map(({ name, ready }) => ({ name, ready })),
    groups: groups.map(({ name }) => name).join(", "),
  };
}
