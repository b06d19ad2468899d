import { defineOperation } from "~/access/operation.server";
import { findVisibleContract, oneContract } from "~/features/contracts/records.server";
import { sendContract } from "~/features/contracts/send-contract.server";
import { findPortalAccount } from "~/features/users/portal-accounts.server";
import { email, optional } from "~/platform/input/fields.server";
import { transact } from "~/platform/transact.server";
import { inviteCustomer } from "./invite-customer.server";

/** A contract is read in the portal, so sending one can open it. Either both happen, or neither. */
export const inviteAndSend = defineOperation({
  needs: "contracts:update",
  input: oneContract.extend({ email: optional(email) }),

  run: (context, { contractId, email }) =>
    transact(context.db, async (tx) => {
      const inside = { ...context, db: tx };
      const { contactId } = await findVisibleContract(tx, context.actor, contractId);
      if (email && !(await findPortalAccount(tx, contactId)))
        await inviteCustomer(inside, { contactId, email });
      await sendContract(inside, { contractId });
    }),
});
