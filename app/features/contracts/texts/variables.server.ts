import { today, type Context } from "~/access/operation.server";
import { describeDetail } from "~/features/contacts/describe-detail.server";
import type { ContactDetails } from "~/features/contacts/details.server";
import type { Language } from "~/i18n/languages";
import type { Day } from "~/platform/days";
import type { Firm } from "~/platform/firm.server";
import { wordingOf } from "../papers/wording.server";
import type { ContractRow, Parts } from "../records.server";

/** Each has its name under `variables` in `contracts.json`. */
export const variableNames = [
  "customer.name",
  "customer.document",
  "customer.nationality",
  "customer.address",
  "customer.city",
  "customer.email",
  "customer.phone",
  "firm.name",
  "firm.taxId",
  "firm.address",
  "firm.email",
  "contract.number",
  "contract.date",
  "contract.services",
  "contract.total",
  "contract.instalmentCount",
  "contract.firstDueOn",
] as const;

/** Null for what is not on file. */
export type Variables = Record<(typeof variableNames)[number], string | null>;

export function wordParties(firm: Firm, language: Language, customer: ContactDetails) {
  const detail = (field: keyof ContactDetails, value?: string | null) =>
    value ? describeDetail(field, value, language) : null;
  const { documentKind, documentNumber } = customer;

  return {
    "customer.name": [customer.firstName, customer.lastName].filter(Boolean).join(" "),
    "customer.document":
      documentNumber && [detail("documentKind", documentKind), documentNumber].join(" ").trim(),
    "customer.nationality": detail("nationality", customer.nationality),
    "customer.address": customer.address,
    "customer.city": customer.city,
    "customer.email": customer.emails[0] ?? null,
    "customer.phone": detail("phones", customer.phones[0]),
    "firm.name": firm.companyName,
    "firm.taxId": firm.taxId,
    "firm.address": firm.publicAddress,
    "firm.email": firm.publicEmail,
  };
}

export function wordContract(firm: Firm, contract: ContractRow, { lines, instalments }: Parts, day: Day) {
  const { money, longDay } = wordingOf(firm, contract);
  return {
    "contract.number": String(contract.number),
    "contract.date": longDay(day),
    "contract.services": new Intl.ListFormat(contract.language).format(lines.map(({ name }) => name)) || null,
    "contract.total": money(contract.total),
    "contract.instalmentCount": String(instalments.length),
    "contract.firstDueOn": instalments[0] ? longDay(instalments[0].dueOn) : null,
  };
}

/** In the contract's language. */
export const readVariables = (
  context: Context,
  contract: ContractRow,
  parts: Parts,
  customer: ContactDetails,
): Variables => ({
  ...wordParties(context.firm, contract.language, customer),
  ...wordContract(context.firm, contract, parts, today(context)),
});
