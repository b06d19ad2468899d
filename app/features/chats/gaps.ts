/** What stands in a saved reply for something that is not on file. The sign keeps it apart from a person's own brackets. */
export const gapFor = (name: string): string => `[⚠ ${name}]`;

export const findGap = (text: string): string | undefined => /\[⚠ [^\]\n]{1,60}\]/.exec(text)?.[0];
