/** Spellings that no language has, and that a letter read in the wrong character set leaves behind. */
const traces = [
  /\ufffd/,
  // "MuÃ±oz": UTF-8 that a spreadsheet opened as Windows-1252, and saved.
  /Ã[\p{Ll}¡-¿‰‘“]/u,
  // "Mu¤oz" and "Mu–oz": Excel's CSV for MS-DOS and for Macintosh.
  /\p{L}[¤¥¢‚‡]\p{L}|[aeiou]–[aeiou]/u,
];

export const isGarbled = (text: string): boolean => traces.some((trace) => trace.test(text));
