import type { Language } from "~/i18n/languages";
import type { Change } from "./types";

type Fields = Record<string, unknown>;

/** How a feature words one of its fields, and the text that was kept of its values. No label means not its own. */
export type FieldWording = (
  field: string,
  language: Language,
) => { label: string; describe: (text: string) => string };

/** Text is kept as it is, and anything else as JSON. */
function toText(value: unknown): string | null {
  if (value === null || value === undefined || (Array.isArray(value) && value.length === 0)) return null;
  return typeof value === "string" ? value || null : JSON.stringify(value);
}

/** The fields that differ between two states of a thing. A field that one of them lacks is blank there. */
export function listChanges(before: Fields, after: Fields): Change[] {
  return Object.keys({ ...before, ...after })
    .map((field) => ({ field, before: toText(before[field]), after: toText(after[field]) }))
    .filter((change) => change.before !== change.after);
}
