import { defineOperation } from "~/access/operation.server";
import { because, recordEvent } from "~/platform/events/record.server";
import { text } from "~/platform/input/fields.server";
import { formatMoney, sum } from "~/platform/money";
import { conflict } from "~/platform/refusal";
import {
  aboutContract,
  changeContract,
  oneContract,
  owedOn,
  readInstalments,
  requireStatus,
  updateContract,
} from "./records.server";

export const completeContract = defineOperation({
  needs: "contracts:update",
  input: oneContract,

  run: (context, { contractId }) =>
    changeContract(context, contractId, async (tx, contract) => {
      if (contract.status === "completed") return;
      requireStatus(contract, "accepted");

      const balance = sum((await readInstalments(tx, contractId)).map(owedOn));
      if (balance > 0n)
        throw conflict("contracts.stillOwed", {
          values: { balance: formatMoney(balance, contract.currency, context.firm.locale) },
        });

      const closedAt = context.now();
      await updateContract(tx, contractId, { status: "completed", closedAt }, closedAt);
      await recordEvent(tx, context, { type: "contract.completed", ...aboutContract(contract) });
    }),
});

/** Nothing more is collected. Its payments and its proceedings stay, for staff to refund or close. */
export const cancelContract = defineOperation({
  needs: "contracts:update",
  input: oneContract.extend({ reason: text(500).describe("The customer reads it") }),

  run: (context, { contractId, reason }) =>
    changeContract(context, contractId, async (tx, contract) => {
      if (contract.status === "cancelled") return;
      requireStatus(contract, "sent", "accepted");

      const closedAt = context.now();
      await updateContract(tx, contractId, { status: "cancelled", closedAt, cancelReason: reason }, closedAt);
      await recordEvent(
        tx,
        context,
        { type: "contract.cancelled", ...aboutContract(contract) },
        because(reason),
      );
    }),
});
