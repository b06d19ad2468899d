/** A template's variables: finding them, filling them for a reader, and handing them to Meta. */
import type { TemplateParts, whatsappTemplates } from "~db/schema/whatsapp";
import { variableNames } from "~/features/inbox/variables";
import { fillText, variablesIn } from "~/platform/variables";

export type TemplateRow = typeof whatsappTemplates.$inferSelect;

export type Values = Partial<Record<string, string>>;

/** A notice of a rejection also has its reason. */
export const bindableNames = [...variableNames, "reason"] as const;

export interface Slot {
  /** Unique in the template, such as `body_1`. */
  key: string;
  part: "header" | "body" | "button";
  name: string;
}

const keyOf = (place: string, name: string): string => `${place}_${name}`;

/** Numbered ones are sent in the order of their numbers, wherever they stand in the text. */
function slotsIn(text: string, part: Slot["part"], place: string = part): Slot[] {
  const names = [...new Set(variablesIn(text))].sort((one, other) => Number(one) - Number(other) || 0);
  return names.map((name) => ({ key: keyOf(place, name), part, name }));
}

export const slotsOf = ({ header, body, buttons }: TemplateParts): Slot[] => [
  ...slotsIn(header, "header"),
  ...slotsIn(body, "body"),
  ...buttons.flatMap(({ url }, index) => slotsIn(url, "button", `button${index}`)),
];

/** The kind of file that its header needs, if any. */
export const fileKindOf = ({ headerFormat }: TemplateParts): string | null =>
  headerFormat && headerFormat !== "TEXT" ? headerFormat.toLowerCase() : null;

/** Codes, maps, catalogues and forms need values that no one here could give. */
export function isSendable({ status, category, parts }: TemplateRow): boolean {
  const hasPlainButtons = parts.buttons.every(({ type }) => /^(QUICK_REPLY|URL|PHONE_NUMBER)$/.test(type));
  const hasPlainHeader = [null, "image", "video", "document"].includes(fileKindOf(parts));
  return status === "APPROVED" && category !== "AUTHENTICATION" && hasPlainButtons && hasPlainHeader;
}

/** Meta refuses a value with a line break, a tab or a run of spaces. */
export const inOneLine = (value: string): string => value.replace(/\s+/g, " ").trim();

export const bindValues = ({ parts, bindings }: TemplateRow, variables: Values): Record<string, string> =>
  Object.fromEntries(slotsOf(parts).map(({ key }) => [key, inOneLine(variables[bindings[key] ?? ""] ?? "")]));

/** As the customer will read it. A variable with no value stays as it is. */
export function wordTemplate({ header, body, footer }: TemplateParts, values: Values): string {
  const fill = (text: string, place: string) =>
    fillText(text, (name) => values[keyOf(place, name)] || `{{${name}}}`);
  return [fill(header, "header"), fill(body, "body"), footer].filter(Boolean).join("\n\n");
}

export function asMessage({ name, language, parts }: TemplateRow, values: Record<string, string>) {
  const buttons = parts.buttons.map(({ text }) => text);
  return { body: wordTemplate(parts, values), details: { template: { name, language, values, buttons } } };
}

export function toComponents(parts: TemplateParts, valueOf: (key: string) => string): object[] {
  const toParameter = ({ key, name }: Slot, text = valueOf(key)) => ({
    type: "text",
    text,
    ...(!/^\d+$/.test(name) && { parameter_name: name }),
  });
  const texts = (["header", "body"] as const).map((type) => ({
    type,
    parameters: slotsIn(parts[type], type).map((slot) => toParameter(slot)),
  }));
  const buttons = parts.buttons.map(({ url }, index) => ({
    type: "button",
    sub_type: "url",
    index: String(index),
    // The button holds the start of its address, and takes only the rest.
    parameters: slotsIn(url, "button", `button${index}`).map((slot) =>
      toParameter(slot, valueOf(slot.key).replace(url.slice(0, url.indexOf("{{")), "")),
    ),
  }));
  return [...texts, ...buttons].filter(({ parameters }) => parameters.length > 0);
}

export const isInLanguage = (template: { language: string }, language: string): boolean =>
  template.language.split("_")[0] === language;

export const closestInLanguage = (templates: TemplateRow[], language: string): TemplateRow | undefined =>
  templates.find((template) => isInLanguage(template, language)) ?? templates[0];
