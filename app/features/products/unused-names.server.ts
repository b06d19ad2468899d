import type { Translations } from "~db/columns";
import { fold } from "~/features/contacts/search/terms";
import { languages } from "~/i18n/languages";
import { invalidField } from "~/platform/refusal";

/** Two of one name could not be told apart in a picker. */
export function requireUnusedNames(
  names: Translations,
  rows: { id: string; names: Translations }[],
  ownId?: string | null,
): void {
  const taken = languages.find((language) => {
    const name = names[language];
    return name && rows.some((row) => row.id !== ownId && fold(row.names[language] ?? "") === fold(name));
  });
  if (taken) throw invalidField(`names.${taken}`, "products.nameTaken");
}
