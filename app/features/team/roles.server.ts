import { and, eq, ne, sql } from "drizzle-orm";
import { z } from "zod";
import { only, type Database, type Transaction } from "~db/client.server";
import { roleAuthorities, roles, userRoles } from "~db/schema/access";
import { users } from "~db/schema/users";
import { arrayOf, rowCount, scalar, subquery } from "~db/sql";
import { can, type Actor } from "~/access/actor";
import { authorities } from "~/access/authorities";
import { defineOperation, noInput } from "~/access/operation.server";
import { isActiveStaff } from "~/features/users/staff.server";
import { languages, type Language } from "~/i18n/languages";
import { translators } from "~/i18n/translate.server";
import { listChanges } from "~/platform/events/changes";
import { recordEvent } from "~/platform/events/record.server";
import { id, listOf, optional, text } from "~/platform/input/fields.server";
import { isSameName } from "~/platform/names";
import { found, invalidField } from "~/platform/refusal";
import { changeTeam } from "./change-team.server";
import { outOfReach, reachesRole } from "./reach.server";
import { nameAuthority, nameRole, nameRoles } from "./role-names.server";

const needs = "roles:manage";

function selectRoles(db: Database, actor: Actor) {
  const granted = subquery
    .select({ authority: roleAuthorities.authority })
    .from(roleAuthorities)
    .where(eq(roleAuthorities.roleId, roles.id));
  const holders = subquery
    .select({ count: rowCount })
    .from(userRoles)
    .innerJoin(users, eq(users.id, userRoles.userId))
    .where(and(eq(userRoles.roleId, roles.id), isActiveStaff));
  return db
    .select({
      id: roles.id,
      name: roles.name,
      ready: roles.ready,
      authorities: arrayOf<string>(granted),
      holderCount: scalar<number>(holders),
      isReached: sql<boolean>`${reachesRole(actor, roles.id)}`,
    })
    .from(roles);
}

/** The rows of the grid: every authority in plain words, under the resource that it is about. */
function listSections(language: Language) {
  const resourceOf = (authority: string): string => authority.replace(/:.*/, "");
  return [...new Set(authorities.map(resourceOf))].map((resource) => ({
    id: resource,
    name: translators[language].t(`team:resources.${resource}`, resource),
    authorities: authorities
      .filter((authority) => resourceOf(authority) === resource)
      .map((authority) => ({ id: authority, name: nameAuthority(authority, language) })),
  }));
}

export const getRoleGrid = defineOperation({
  needs,
  input: noInput,

  async run({ db, actor, language }) {
    const rows = await selectRoles(db, actor);
    return {
      roles: nameRoles(rows, language),
      sections: listSections(language),
    };
  },
});

async function findManagedRole(tx: Transaction, actor: Actor, roleId: string) {
  const role = found(await selectRoles(tx, actor).where(eq(roles.id, roleId)));
  if (!role.isReached) throw outOfReach("team.roleOutOfReach");
  return role;
}

async function requireUnusedName(tx: Transaction, name: string, ownId?: string): Promise<void> {
  const others = await tx
    .select()
    .from(roles)
    .where(ownId ? ne(roles.id, ownId) : undefined);
  const taken = others.flatMap((role) => languages.map((language) => nameRole(role, language)));
  if (taken.some((other) => isSameName(other, name))) throw invalidField("name", "team.nameTaken");
}

/** Creates a role, or with `roleId` changes one. */
export const saveRole = defineOperation({
  needs,
  input: z.object({
    roleId: optional(id),
    name: text(60),
    authorities: listOf(z.enum(authorities), authorities.length).default([]),
  }),

  run: (request, input) =>
    changeTeam(request, needs, async (tx, context) => {
      const { actor, language } = context;
      const role = input.roleId ? await findManagedRole(tx, actor, input.roleId) : null;
      if (!can(actor, input.authorities)) throw outOfReach("team.authorityNotHeld");

      const formerName = role && nameRole(role, language);
      if (input.name !== formerName) await requireUnusedName(tx, input.name, role?.id);
      const roleId = role?.id ?? only(await tx.insert(roles).values({ name: input.name }).returning()).id;
      if (role && input.name !== formerName)
        await tx.update(roles).set({ name: input.name }).where(eq(roles.id, roleId));

      const wanted = authorities.filter((authority) => input.authorities.includes(authority));
      await tx.delete(roleAuthorities).where(eq(roleAuthorities.roleId, roleId));
      if (wanted.length > 0)
        await tx.insert(roleAuthorities).values(wanted.map((authority) => ({ roleId, authority })));

      const held = role?.authorities ?? [];
      const changes = listChanges(
        { name: formerName },
        {
          name: input.name,
          granted: wanted.filter((authority) => !held.includes(authority)),
          withdrawn: held.filter((authority) => !wanted.some((kept) => kept === authority)),
        },
      );
      if (changes.length > 0)
        await recordEvent(tx, context, { type: role ? "role.changed" : "role.created", roleId }, changes);
      return { roleId };
    }),
});

export const deleteRole = defineOperation({
  needs,
  input: z.object({ roleId: id }),

  run: (request, { roleId }) =>
    changeTeam(request, needs, async (tx, context) => {
      const role = await findManagedRole(tx, context.actor, roleId);
      await tx.delete(roles).where(eq(roles.id, roleId));
      const changes = listChanges(
        { name: nameRole(role, context.language) },
        { withdrawn: role.authorities },
      );
      await recordEvent(tx, context, { type: "role.deleted", roleId }, changes);
    }),
});
