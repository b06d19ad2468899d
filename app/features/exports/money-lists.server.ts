/** Amounts are numbers, so that a spreadsheet can add them, each beside its currency. */
import { listContracts } from "~/features/contracts/list-contracts.server";
import { listInstalments } from "~/features/payments/list-instalments.server";
import { listPayments } from "~/features/payments/list-payments.server";
import { defineExport } from "./define-export.server";

export const exportContracts = defineExport({
  title: "contracts",
  list: listContracts,
  readPage: listContracts,
  contactIdOf: ({ contact }) => contact.id,
  columns: ({ t, moment }) => ({
    contract: ({ number }) => number,
    contact: ({ contact }) => contact.name,
    services: ({ services }) => services.join(", "),
    status: ({ status, isOverdue }) => t(`contracts:statuses.${isOverdue ? "overdue" : status}`),
    currency: ({ currency }) => currency,
    total: ({ total }) => Number(total),
    paid: ({ paid }) => Number(paid),
    balance: ({ balance }) => Number(balance),
    dueOn: ({ nextDueOn }) => nextDueOn,
    created: ({ createdAt }) => moment(createdAt),
  }),
});

export const exportInstalments = defineExport({
  title: "instalments",
  list: listInstalments,
  readPage: listInstalments,
  contactIdOf: ({ contact }) => contact.id,
  columns: () => ({
    dueOn: ({ dueOn }) => dueOn,
    contact: ({ contact }) => contact.name,
    contract: ({ contract }) => contract.number,
    instalment: ({ number }) => number,
    currency: ({ currency }) => currency,
    amount: ({ amount }) => Number(amount),
    paid: ({ paid }) => Number(paid),
    balance: ({ owed }) => Number(owed),
  }),
});

export const exportPayments = defineExport({
  title: "payments",
  list: listPayments,
  readPage: listPayments,
  contactIdOf: ({ contact }) => contact.id,
  columns: ({ t }) => ({
    receipt: ({ receiptNumber }) => receiptNumber,
    paidOn: ({ paidOn }) => paidOn,
    contact: ({ contact }) => contact.name,
    contract: ({ contract }) => contract.number,
    instalment: ({ instalmentNumber }) => instalmentNumber,
    currency: ({ currency }) => currency,
    amount: ({ amount }) => Number(amount),
    method: ({ method }) => t(`payments:methods.${method}`),
    reference: ({ reference }) => reference,
    notes: ({ note }) => note,
  }),
});
