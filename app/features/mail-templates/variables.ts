/** What a mail can be filled with, by where it is read from. Each has its name in `mailTemplates.json`. */
export const variableGroups = {
  parties: [
    "customer.firstName",
    "customer.name",
    "customer.document",
    "customer.nationality",
    "customer.address",
    "customer.city",
    "customer.email",
    "customer.phone",
    "adviser",
    "link",
    "firm.name",
    "firm.taxId",
    "firm.address",
    "firm.email",
  ],
  proceeding: ["proceeding.name", "proceeding.number", "proceeding.step", "proceeding.stepDueOn"],
  case: ["documents", "balance"],
  document: ["document.name", "document.expiresOn"],
  contract: [
    "contract.number",
    "contract.date",
    "contract.services",
    "contract.total",
    "contract.instalmentCount",
    "contract.firstDueOn",
  ],
  instalment: ["instalment.amount", "instalment.dueOn"],
  meeting: ["meeting.title", "meeting.when"],
  /** Only the campaign or the workflow that sends the mail knows these. */
  given: ["campaign.link", "watch.name", "watch.summary", "watch.link"],
} as const;

export type Group = keyof typeof variableGroups;
export type VariableName = (typeof variableGroups)[Group][number];

const { given, ...fileGroups } = variableGroups;

export const fileVariableNames: VariableName[] = Object.values(fileGroups).flat();

export const variableNames: VariableName[] = [...fileVariableNames, ...given];

export const linkVariables: string[] = ["link", "campaign.link", "watch.link"] satisfies VariableName[];
