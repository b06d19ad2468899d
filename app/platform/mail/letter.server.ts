import { Liquid } from "liquidjs";
import type { Language } from "~/i18n/languages";
import type { Firm } from "../firm.server";
import { toMailParts } from "../rich-text/to-mail.server";
import layout from "./letter.liquid?raw";

/** What a mail says, as plain text in its reader's language. */
export interface Letter {
  language: Language;
  subject: string;
  paragraphs: string[];
  /** Sanitised HTML, which follows the paragraphs. */
  richText?: string;
  items?: string[];
  action?: { label: string; url: string };
  footnote?: string;
  unsubscribe?: { label: string; url: string };
}

const liquid = new Liquid({ outputEscape: "escape" });
const template = liquid.parse(layout);

export async function renderLetter(letter: Letter, { companyName }: Firm) {
  const { paragraphs, items = [], action, footnote, unsubscribe } = letter;
  const rich = letter.richText ? await toMailParts(letter.richText) : null;
  const parts = [
    ...paragraphs,
    rich?.text,
    items.map((item) => `- ${item}`).join("\n"),
    action && `${action.label}\n${action.url}`,
    footnote,
    companyName,
    unsubscribe && `${unsubscribe.label}\n${unsubscribe.url}`,
  ];
  return {
    text: parts.filter(Boolean).join("\n\n"),
    html: (await liquid.render(template, { ...letter, richText: rich?.html, companyName })) as string,
  };
}
