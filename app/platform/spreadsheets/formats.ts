import { decimalMarkOf } from "../numbers";

export const spreadsheetFormats = ["csv", "xlsx"] as const;

/** What Excel saves CSV in, as iconv-lite names them. */
export const encodings = ["windows-1252", "utf-8", "macintosh", "cp850"] as const;
export type Encoding = (typeof encodings)[number];

export const separators = { comma: ",", semicolon: ";" } as const;
export type Separator = keyof typeof separators;

/** Where the comma is the decimal mark, Excel splits a CSV file at semicolons. */
export const separatorIn = (locale: string): Separator =>
  decimalMarkOf(locale) === "," ? "semicolon" : "comma";
