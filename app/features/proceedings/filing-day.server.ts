import { eq } from "drizzle-orm";
import { proceedings } from "~db/schema/proceedings";
import { defineOperation } from "~/access/operation.server";
import { recordEvent } from "~/platform/events/record.server";
import { day, optional } from "~/platform/input/fields.server";
import { aboutProceeding, changeProceeding, oneProceeding } from "./records.server";

export const setFilingDay = defineOperation({
  needs: "proceedings:update",
  input: oneProceeding.extend({ filingOn: optional(day) }),

  run: (context, { proceedingId, filingOn = null }) =>
    changeProceeding(context, proceedingId, async (tx, proceeding) => {
      if (filingOn === proceeding.filingOn) return;
      await tx.update(proceedings).set({ filingOn }).where(eq(proceedings.id, proceedingId));
      await recordEvent(tx, context, { type: "proceeding.filingDaySet", ...aboutProceeding(proceeding) });
    }),
});
