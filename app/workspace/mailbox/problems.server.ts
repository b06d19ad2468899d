import type { Language } from "~/i18n/languages";
import type mailbox from "~/i18n/locales/en/mailbox.json";
import { translateError } from "~/i18n/translate.server";
import { storable } from "~/platform/input/fields.server";

export type ProblemCode = keyof typeof mailbox.errors;

/** A code, and then what the server said or whom it refused, so that it can be worded in any language. */
export const keepProblem = (code: ProblemCode, detail = ""): string =>
  storable(`${code} ${detail}`.slice(0, 500));

export function wordProblem(problem: string | null, language: Language): string | null {
  if (!problem) return null;
  const [code, ...detail] = problem.split(" ");
  return translateError(language, `mailbox.${code as ProblemCode}`, { detail: detail.join(" ") });
}
