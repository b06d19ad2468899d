import { Liquid } from "liquidjs";
import type { Language } from "~/i18n/languages";
import type { Firm } from "../firm.server";
import layout from "./letter.liquid?raw";

/** What a mail says, as plain text in its reader's language. */
export interface Letter {
  language: Language;
  subject: string;
  paragraphs: string[];
  items?: string[];
  action?: { label: string; url: string };
  footnote?: string;
}

const liquid = new Liquid({ outputEscape: "escape" });
const template = liquid.parse(layout);

export async function renderLetter(letter: Letter, { companyName }: Firm) {
  const { paragraphs, items = [], action, footnote } = letter;
  const parts = [
    ...paragraphs,
    items.map((item) => `- ${item}`).join("\n"),
    action && `${action.label}\n${action.url}`,
    footnote,
    companyName,
  ];
  return {
    text: parts.filter(Boolean).join("\n\n"),
    html: (await liquid.render(template, { ...letter, companyName })) as string,
  };
}
