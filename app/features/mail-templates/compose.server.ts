import type { Translations } from "~db/columns";
import type { Occasion } from "~db/workflow-definition";
import type { Visit } from "~/access/operation.server";
import { findAddressee } from "~/features/contacts/addressee.server";
import { languagesFrom, type Language } from "~/i18n/languages";
import { translators } from "~/i18n/translate.server";
import type { Letter } from "~/platform/mail/letter.server";
import { fillForMail, listVariables } from "~/platform/rich-text/variables.server";
import { fillText, variablesIn } from "~/platform/variables";
import { readValues } from "./read-values.server";
import { linkVariables } from "./variables";

export interface Wording {
  subjects: Translations;
  bodies: Translations;
}

interface Options {
  /** The ids of what the mail is about, as an event holds them. */
  about?: Occasion;
  /** Values that only the caller knows. */
  variables?: Record<string, string>;
  /** By default, the contact's. */
  language?: Language | null;
  /** What stands for a variable with no value. By default, its name in brackets. */
  placeholder?: (name: string) => string;
}

export const nameVariable = (name: string, language: Language): string =>
  translators[language].t(`mailTemplates:variables.${name}`, name);

export const offerVariables = (names: string[], language: Language) =>
  names.map((name) => ({ id: name, name: nameVariable(name, language) }));

/** The wanted language if the wording has it, else the firm's, else any. */
function chooseLanguage({ firm }: Visit, { bodies }: Wording, wanted: Language): Language {
  const written = languagesFrom(wanted).filter((language) => bodies[language]);
  if (written.includes(wanted)) return wanted;
  return written.find((language) => firm.locale.startsWith(language)) ?? written[0] ?? wanted;
}

/** With no contact, only the given variables are filled. `missing` names the rest, in the visit's language. */
export async function composeLetter(
  visit: Visit,
  wording: Wording,
  contactId: string | null,
  options: Options = {},
) {
  const reader = contactId && !options.language ? await findAddressee(visit.db, visit.firm, contactId) : null;
  const language = chooseLanguage(visit, wording, options.language ?? reader?.language ?? visit.language);
  const [subject = "", body = ""] = [wording.subjects[language], wording.bodies[language]];
  const { about, variables, placeholder = (name) => `[${nameVariable(name, visit.language)}]` } = options;

  const names = [...new Set([...variablesIn(subject), ...listVariables(body)])];
  const given = { "firm.name": visit.firm.companyName, ...variables };
  const unknown = names.filter((name) => !(name in given));
  const values: Partial<Record<string, string | null>> = {
    ...(contactId && (await readValues({ ...visit, language }, contactId, unknown, about))),
    ...given,
  };
  const valueOf = (name: string): string => values[name] || placeholder(name);
  const links = linkVariables.filter((name) => values[name]);

  const letter: Letter = {
    language,
    subject: fillText(subject, valueOf).replace(/\s+/g, " "),
    paragraphs: [],
    richText: fillForMail(body, valueOf, links),
  };
  const missing = names.filter((name) => !values[name]).map((name) => nameVariable(name, visit.language));
  return { letter, missing };
}
