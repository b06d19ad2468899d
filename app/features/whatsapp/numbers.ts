/** WhatsApp's id for a phone is not always the phone as it is dialled. Neither form is ever validated. */

/** A country's two forms: where they part, what the longer one has there, and what follows. */
export const twofold = [
  { pattern: /^(52)1?(\d{10})$/, extra: "1", isDialledLong: false },
  { pattern: /^(54)9?(\d{10})$/, extra: "9", isDialledLong: true },
  // A Brazilian landline starts with 2 to 5, and never takes the 9.
  { pattern: /^(55\d\d)9?([6-9]\d{7})$/, extra: "9", isDialledLong: true },
];

function formsOf(waId: string): [dialled: string, ...others: string[]] {
  for (const { pattern, extra, isDialledLong } of twofold) {
    const [, start, end] = pattern.exec(waId) ?? [];
    if (!start || !end) continue;
    const [long, short] = [start + extra + end, start + end];
    return isDialledLong ? [long, short] : [short, long];
  }
  return [waId];
}

export const toWaId = (phone: string): string => phone.replace(/\D/g, "");

/** The ids that may be the same phone, this one first. */
export const variantsOf = (waId: string): string[] => [...new Set([waId, ...formsOf(waId)])];

export const toPhone = (waId: string): string => `+${formsOf(waId)[0]}`;
