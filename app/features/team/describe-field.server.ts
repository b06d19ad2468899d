import { z } from "zod";
import { readyRoles } from "~db/vocabulary";
import type { Language } from "~/i18n/languages";
import { translators } from "~/i18n/translate.server";
import type { FieldWording } from "~/platform/events/changes";
import { nameAuthority, nameRole } from "./role-names.server";

const roleList = z.array(z.object({ name: z.string().nullable(), ready: z.enum(readyRoles).nullable() }));
const authorityList = z.array(z.string());

function describeValue(field: string, text: string, language: Language): string {
  switch (field) {
    case "kind":
      return translators[language].t(`team:kinds.${text}`, text);
    case "roles":
      return roleList
        .parse(JSON.parse(text))
        .map((role) => nameRole(role, language))
        .join(", ");
    case "granted":
    case "withdrawn":
      return authorityList
        .parse(JSON.parse(text))
        .map((authority) => nameAuthority(authority, language))
        .join(" · ");
    default:
      return text;
  }
}

/** A changed field of a user, a role or a group, as the audit trail shows it. */
export const describeTeamField: FieldWording = (field, language) => ({
  label: translators[language].t(`team:fields.${field}`, ""),
  describe: (text) => describeValue(field, text, language),
});
