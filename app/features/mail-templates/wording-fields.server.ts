import { z } from "zod";
import { languages, type Language } from "~/i18n/languages";
import { anyText } from "~/platform/input/fields.server";
import { optionalTranslations } from "~/platform/input/translations.server";
import { invalidField } from "~/platform/refusal";
import { sanitizeRichText } from "~/platform/rich-text/sanitize.server";
import { checkTextVariables } from "~/platform/rich-text/variables.server";
import type { Wording } from "./compose.server";

export const longestSubject = 200;

/** Room for a logo. Every copy that is sent is also kept. */
const longestBody = 100_000;

/** Its length is left to `readBody`, whose refusal can say that pictures count. */
export const bodyField = anyText(Infinity);

export const wordingFields = z.object({
  subjects: optionalTranslations(longestSubject),
  bodies: optionalTranslations(Infinity),
});

export function readBody(field: string, html: string, variables: readonly string[]): Promise<string | null> {
  if (html.length > longestBody) throw invalidField(field, "mailTemplates.tooLong");
  return sanitizeRichText(field, html, variables);
}

/** Each language has both a subject and a body, or neither. A wording with none is refused in `ownLanguage`. */
export async function readWording(typed: Wording, variables: readonly string[], ownLanguage: Language) {
  const wording: Wording = { subjects: {}, bodies: {} };
  for (const language of languages) {
    const subject = typed.subjects[language];
    const body = await readBody(`bodies.${language}`, typed.bodies[language] ?? "", variables);
    if (!subject && !body) continue;
    if (!subject) throw invalidField(`subjects.${language}`, "input.required");
    if (!body) throw invalidField(`bodies.${language}`, "input.required");

    checkTextVariables(`subjects.${language}`, subject, variables);
    wording.subjects[language] = subject;
    wording.bodies[language] = body;
  }
  if (Object.keys(wording.bodies).length === 0)
    throw invalidField(`subjects.${ownLanguage}`, "input.required");
  return wording;
}
