/** What a saved reply or a WhatsApp template can be filled with. Each has its name in `inbox.json`. */
export const variableNames = [
  "customer.firstName",
  "customer.name",
  "proceeding.name",
  "proceeding.number",
  "proceeding.step",
  "documents",
  "balance",
  "adviser",
  "firm.name",
  "link",
] as const;

export type VariableName = (typeof variableNames)[number];

/** Empty for what is not on file. */
export type Variables = Record<VariableName, string>;

export const isVariable = (name: string): name is VariableName => variableNames.some((each) => each === name);
