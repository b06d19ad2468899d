import { sql } from "drizzle-orm";
import { roles, userRoles } from "~db/schema/access";
import { users } from "~db/schema/users";
import type { Language } from "~/i18n/languages";
import { translators } from "~/i18n/translate.server";
import { byName } from "~/platform/names";

type RoleRow = typeof roles.$inferSelect;

/** A role that came ready is in the reader's language until someone renames it. */
export function nameRole({ name, ready }: Pick<RoleRow, "name" | "ready">, language: Language): string {
  return name ?? (ready ? translators[language].t(`team:readyRoles.${ready}`) : "");
}

/** Each with that name, and in the order of those names. */
export function nameRoles<Role extends RoleRow>(rows: Role[], language: Language) {
  return rows.map((role) => ({ ...role, name: nameRole(role, language) })).sort(byName(language));
}

/** In plain words: `customers:list` is the text at `authorities.customers.list`. */
export const nameAuthority = (authority: string, language: Language): string =>
  translators[language].t(`team:authorities.${authority.replace(":", ".")}`, authority);

/** The roles of a row of `users`. */
export const rolesOfUser = sql<RoleRow[]>`(${sql`
  select coalesce(json_agg(${roles} order by ${roles.ready}, ${roles.name}), '[]')
  from ${userRoles} join ${roles} on ${roles.id} = ${userRoles.roleId}
  where ${userRoles.userId} = ${users.id}`})`;
