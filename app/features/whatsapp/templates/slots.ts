/** A template's variables: finding them, filling them for a reader, and handing them to Meta. */
import type { TemplateParts, whatsappTemplates } from "~db/schema/whatsapp";
import { variableNames } from "~/features/inbox/variables";
import { singleSpaced } from "~/platform/one-line";
import { fillText, variablesIn } from "~/platform/variables";
import { templateCharacters } from "~/platform/whatsapp/rules";

export type TemplateRow = typeof whatsappTemplates.$inferSelect;

/** Stands in a stored text for the sign-in link, which only the customer's phone ever holds. */
export const signInMark = "[••••••]";

export type Values = Partial<Record<string, string>>;

/** A notice of a rejection also has its reason. */
export const bindableNames = [...variableNames, "reason"] as const;

export interface Slot {
  /** Unique in the template, such as `body_1`. */
  key: string;
  part: "header" | "body" | "button";
  name: string;
  /** A button holds the start of its address, and takes only the rest. */
  start: string;
}

const keyOf = (place: string, name: string): string => `${place}_${name}`;

/** Numbered ones are sent in the order of their numbers, wherever they stand in the text. */
function slotsIn(text: string, part: Slot["part"], place: string = part): Slot[] {
  const names = [...new Set(variablesIn(text))].sort((one, other) => Number(one) - Number(other) || 0);
  const start = part === "button" ? text.slice(0, text.indexOf("{{")) : "";
  return names.map((name) => ({ key: keyOf(place, name), part, name, start }));
}

export const slotsOf = ({ header, body, buttons }: TemplateParts): Slot[] => [
  ...slotsIn(header, "header"),
  ...slotsIn(body, "body"),
  ...buttons.flatMap(({ url }, index) => slotsIn(url, "button", `button${index}`)),
];

/** The kind of file that its header needs, if any. */
export const fileKindOf = ({ headerFormat }: TemplateParts): string | null =>
  headerFormat && headerFormat !== "TEXT" ? headerFormat.toLowerCase() : null;

/** Codes, maps, carousels, catalogues and forms need values that no one here could give. */
export function isSendable({ status, category, parts }: TemplateRow): boolean {
  const hasPlainButtons = parts.buttons.every(({ type }) => /^(QUICK_REPLY|URL|PHONE_NUMBER)$/.test(type));
  const hasPlainHeader = [null, "image", "video", "document"].includes(fileKindOf(parts));
  return status === "APPROVED" && category !== "AUTHENTICATION" && hasPlainButtons && hasPlainHeader;
}

export const bindValues = ({ parts, bindings }: TemplateRow, variables: Values): Record<string, string> =>
  Object.fromEntries(
    slotsOf(parts).map(({ key }) => [key, singleSpaced(variables[bindings[key] ?? ""] ?? "")]),
  );

const textParts = ["header", "body"] as const;

const fillPart = (parts: TemplateParts, part: (typeof textParts)[number], values: Values): string =>
  fillText(parts[part], (name) => values[keyOf(part, name)] || `{{${name}}}`);

/** As the customer will read it. A variable with no value stays as it is. */
export const wordTemplate = (parts: TemplateParts, values: Values): string =>
  [...textParts.map((part) => fillPart(parts, part, values)), parts.footer].filter(Boolean).join("\n\n");

/** For each part that comes out longer than Meta allows, its longest value and the length at which it would fit. */
export function listOverruns(parts: TemplateParts, values: Values): { key: string; limit: number }[] {
  const lengthOf = (key: string): number => values[key]?.length ?? 0;
  return textParts.flatMap((part) => {
    const excess = fillPart(parts, part, values).length - templateCharacters[part];
    const [key] = slotsIn(parts[part], part)
      .map((slot) => slot.key)
      .sort((one, other) => lengthOf(other) - lengthOf(one));
    return key && excess > 0 ? [{ key, limit: Math.max(lengthOf(key) - excess, 1) }] : [];
  });
}

/** For when nobody is there to shorten them. */
export function cutToFit(parts: TemplateParts, values: Record<string, string>): Record<string, string> {
  const cut = listOverruns(parts, values).map(
    ({ key, limit }) => [key, `${values[key]?.slice(0, limit - 1).toWellFormed()}…`] as const,
  );
  return { ...values, ...Object.fromEntries(cut) };
}

export const isMarketing = ({ category }: TemplateRow): boolean => category === "MARKETING";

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
  const texts = textParts.map((type) => ({
    type,
    parameters: slotsIn(parts[type], type).map((slot) => toParameter(slot)),
  }));
  const buttons = parts.buttons.map(({ url }, index) => ({
    type: "button",
    sub_type: "url",
    index: String(index),
    parameters: slotsIn(url, "button", `button${index}`).map((slot) =>
      toParameter(slot, valueOf(slot.key).replace(slot.start, "").replaceAll(" ", "%20")),
    ),
  }));
  return [...texts, ...buttons].filter(({ parameters }) => parameters.length > 0);
}

export const isInLanguage = (template: { language: string }, language: string): boolean =>
  template.language.split("_")[0] === language;

export const closestInLanguage = (templates: TemplateRow[], language: string): TemplateRow | undefined =>
  templates.find((template) => isInLanguage(template, language)) ?? templates[0];
