import { and, eq, isNull } from "drizzle-orm";
import { deadlines } from "~db/schema/proceedings";
import { defineOperation } from "~/access/operation.server";
import { recordEvent } from "~/platform/events/record.server";
import { day, id, text } from "~/platform/input/fields.server";
import { aboutProceeding, changeProceeding, oneProceeding } from "./records.server";

const oneDeadline = oneProceeding.extend({ deadlineId: id });

const isDeadline = (proceedingId: string, deadlineId: string) =>
  and(eq(deadlines.id, deadlineId), eq(deadlines.proceedingId, proceedingId));

export const addDeadline = defineOperation({
  needs: "proceedings:update",
  input: oneProceeding.extend({ name: text(120), dueOn: day }),

  run: (context, { proceedingId, name, dueOn }) =>
    changeProceeding(context, proceedingId, async (tx, proceeding) => {
      await tx.insert(deadlines).values({ proceedingId, name, dueOn });
      await recordEvent(tx, context, {
        type: "proceeding.deadlineAdded",
        ...aboutProceeding(proceeding),
        dueOn,
      });
    }),
});

export const meetDeadline = defineOperation({
  needs: "proceedings:update",
  input: oneDeadline,

  run: (context, { proceedingId, deadlineId }) =>
    changeProceeding(context, proceedingId, async (tx, proceeding) => {
      const [met] = await tx
        .update(deadlines)
        .set({ metAt: context.now() })
        .where(and(isDeadline(proceedingId, deadlineId), isNull(deadlines.metAt)))
        .returning({ dueOn: deadlines.dueOn });
      if (met)
        await recordEvent(tx, context, {
          type: "proceeding.deadlineMet",
          ...aboutProceeding(proceeding),
          ...met,
        });
    }),
});

export const removeDeadline = defineOperation({
  needs: "proceedings:update",
  input: oneDeadline,

  run: (context, { proceedingId, deadlineId }) =>
    changeProceeding(context, proceedingId, async (tx, proceeding) => {
      const [removed] = await tx
        .delete(deadlines)
        .where(isDeadline(proceedingId, deadlineId))
        .returning({ dueOn: deadlines.dueOn });
      if (!removed) return;
      await recordEvent(tx, context, {
        type: "proceeding.deadlineRemoved",
        ...aboutProceeding(proceeding),
        ...removed,
      });
    }),
});
