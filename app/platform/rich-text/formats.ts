/**
 * The formats that the editor offers, the sanitiser keeps and the PDF draws. Each is a class, named as Quill
 * names it, because the content security policy allows no `style` attribute.
 */
export const textColors = {
  gray: "#566073",
  red: "#b91c1c",
  orange: "#b45309",
  green: "#116932",
  blue: "#1d4ed8",
  purple: "#7e22ce",
};

export const highlights = {
  gray: "#e2e5eb",
  red: "#fde2e2",
  yellow: "#fef3b4",
  green: "#d8f3e0",
  blue: "#dbeafe",
  purple: "#eee0fd",
};

/** Against the size of the text around. */
export const sizes = { small: 0.8, large: 1.5, huge: 2.2 };

export const families = ["serif", "monospace"] as const;
export const alignments = ["center", "right", "justify"] as const;
export const indents = ["1", "2", "3", "4", "5", "6", "7", "8"] as const;

export const namesOf = <Name extends string>(table: Record<Name, unknown>): Name[] =>
  Object.keys(table) as Name[];

const classesOf = (format: string, values: readonly string[]): string[] =>
  values.map((value) => `ql-${format}-${value}`);

export const formatClasses = [
  ...classesOf("color", namesOf(textColors)),
  ...classesOf("bg", namesOf(highlights)),
  ...classesOf("size", namesOf(sizes)),
  ...classesOf("font", families),
  ...classesOf("align", alignments),
  ...classesOf("indent", indents),
  "ql-direction-rtl",
];

/** The one player that the content security policy lets a page show. */
export const playerAddress = (videoId: string): string => `https://www.youtube-nocookie.com/embed/${videoId}`;

/** The pages of this site send no referrer, and without one YouTube refuses to play. */
export const playerReferrerPolicy = "strict-origin";

export const variableToken = (name: string): string => `{{${name}}}`;
