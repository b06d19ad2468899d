import { z } from "zod";
import type { Translations } from "~db/columns";
import { languages } from "~db/vocabulary";
import type { ErrorCode } from "~/i18n/keys";
import { isSameName } from "../names";
import { invalidField } from "../refusal";
import { failWith, optional, text } from "./fields.server";

/** A text in any of the languages. A form sends it as `name.es`, `name.en` and `name.fr`. */
export function translations(maximum: number) {
  const each = optional(text(maximum));
  return z
    .object({ en: each, es: each, fr: each })
    .transform((texts): Translations =>
      Object.fromEntries(Object.entries(texts).filter(([, value]) => value)),
    );
}

export const optionalTranslations = (maximum: number) => translations(maximum).prefault({});

export const requiredTranslations = (maximum: number) =>
  translations(maximum)
    .refine((texts) => Object.keys(texts).length > 0, failWith("input.required"))
    .prefault({});

/** Refuses, under `names`, one that another row has in the same language. */
export function requireUnusedNames(
  { id, names }: { id?: string | null; names: Translations },
  rows: { id: string; names: Translations }[],
  code: ErrorCode,
): void {
  const taken = languages.find((language) => {
    const name = names[language];
    return name && rows.some((row) => row.id !== id && isSameName(row.names[language] ?? "", name));
  });
  if (taken) throw invalidField(`names.${taken}`, code);
}
