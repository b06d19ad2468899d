import { defineOperation } from "~/access/operation.server";
import { recordEvent } from "~/platform/events/record.server";
import { freezeDraft } from "./drafts/compose.server";
import { mailCustomer } from "./mail-customer.server";
import { aboutContract, changeContract, oneContract, requireStatus } from "./records.server";

export const sendContract = defineOperation({
  needs: "contracts:update",
  input: oneContract,

  run: (context, { contractId }) =>
    changeContract(context, contractId, async (tx, contract) => {
      if (contract.status === "sent") return;
      requireStatus(contract, "draft");

      const sent = await freezeDraft(tx, context, contract);
      await recordEvent(tx, context, { type: "contract.sent", ...aboutContract(sent) });
      await mailCustomer(tx, context, sent, "sent", sent.total);
    }),
});
