/** Lower case and without accents, however the accents were encoded. */
export const fold = (text: string): string => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();

/** An apostrophe joins, so that `oconnor` and `o'connor` find the same person. */
export const wordsOf = (text: string): string[] =>
  fold(text)
    .replace(/['’]/g, "")
    .match(/[\p{L}\p{N}]+/gu) ?? [];

/** A phone or a document number without its spaces, dots and dashes. */
export const compact = (text: string): string => wordsOf(text).join("");
