export const spreadsheetFormats = ["csv", "xlsx"] as const;

export const separators = { comma: ",", semicolon: ";" } as const;
export type Separator = keyof typeof separators;

/** Where the comma is the decimal mark, Excel splits a CSV file at semicolons. */
export const separatorIn = (locale: string): Separator =>
  (1.5).toLocaleString(locale).includes(",") ? "semicolon" : "comma";
