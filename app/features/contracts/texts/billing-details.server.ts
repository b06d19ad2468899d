import { z } from "zod";
import { defineOperation, noInput } from "~/access/operation.server";
import { changeFirm } from "~/features/firm/change-firm.server";
import { optional, text } from "~/platform/input/fields.server";
import { optionalTranslations } from "~/platform/input/translations.server";

export const getBillingDetails = defineOperation({
  needs: "settings:manage",
  input: noInput,
  run: ({ firm: { taxId, paymentInstructions } }) => Promise.resolve({ taxId, paymentInstructions }),
});

/** It says where customers send their money, so keeping the price list is not enough to change it. */
export const saveBillingDetails = defineOperation({
  needs: "settings:manage",
  input: z.object({ taxId: optional(text(40)), paymentInstructions: optionalTranslations(1000) }),
  run: (context, { taxId = null, paymentInstructions }) =>
    changeFirm(context, () => ({ taxId, paymentInstructions })),
});
