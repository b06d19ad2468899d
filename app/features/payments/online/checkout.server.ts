import { only } from "~db/client.server";
import { checkouts } from "~db/schema/payments";
import { defineOperation } from "~/access/operation.server";
import { changeContract, oneContract, owedOn, type ContractRow } from "~/features/contracts/records.server";
import { minutesFrom } from "~/platform/days";
import { id } from "~/platform/input/fields.server";
import { conflict } from "~/platform/refusal";
import type { Settings } from "~/platform/settings.server";
import { checkoutAddress, wompiCurrency } from "~/platform/wompi.server";
import { findOwedInstalment } from "../owed.server";

/** Short, so that a tab left open cannot pay an instalment that has since been paid or rescheduled. */
const minutesToPay = 60;

export const canPayOnline = ({ wompi }: Settings, { currency }: ContractRow): boolean =>
  wompi !== null && currency === wompiCurrency;

/** Answers where to pay what an instalment still owes. Coming back from there proves nothing. */
export const startCheckout = defineOperation({
  needs: "portal",
  input: oneContract.extend({ instalmentId: id }),

  run: (context, { contractId, instalmentId }) =>
    changeContract(context, contractId, async (tx, contract) => {
      const { wompi, appUrl } = context.settings;
      if (!wompi || !canPayOnline(context.settings, contract)) throw conflict("payments.notOnline");

      const amount = owedOn(await findOwedInstalment(tx, contract, instalmentId));
      const createdAt = context.now();
      const checkout = only(
        await tx.insert(checkouts).values({ contractId, instalmentId, amount, createdAt }).returning(),
      );
      return {
        url: checkoutAddress(wompi, {
          reference: checkout.id,
          cents: amount,
          expiresAt: minutesFrom(createdAt, minutesToPay),
          returnUrl: `${appUrl}/app/contracts/${contractId}`,
        }),
      };
    }),
});
