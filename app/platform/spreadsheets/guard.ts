/** A CSV cell has no type, so a leading apostrophe is the only way to tell a spreadsheet that it is text. */

const runsAsFormula = /^[\s=+\-@＝＋－＠]/;
/** A spreadsheet would drop these leading zeros, or round these digits. */
const losesDigits = /^(0\d+|\d{12,})$/;
const looksGuarded = /^'[\s=+\-@＝＋－＠'\d]/;

export const guard = (text: string): string =>
  runsAsFormula.test(text) || losesDigits.test(text) || looksGuarded.test(text) ? `'${text}` : text;

export const unguard = (text: string): string => (looksGuarded.test(text) ? text.slice(1) : text);
