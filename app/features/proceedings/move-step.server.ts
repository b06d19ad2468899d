import { authorize } from "~/access/actor";
import { defineOperation } from "~/access/operation.server";
import { countOutstanding } from "~/features/documents/checklist.server";
import { because, recordEvent } from "~/platform/events/record.server";
import { optional, text } from "~/platform/input/fields.server";
import { conflict } from "~/platform/refusal";
import { activate, startNextStep, updateStep } from "./progress.server";
import { aboutStep, changeStep, oneStep } from "./records.server";

export const startStep = defineOperation({
  needs: "proceedings:update",
  input: oneStep,

  run: (context, { stepId }) =>
    changeStep(context, stepId, async (tx, step) => {
      if (step.status === "active") return;
      if (step.status !== "pending") throw conflict("proceedings.stepClosed");
      await activate(tx, context, step, "step.started");
    }),
});

export const completeStep = defineOperation({
  needs: "proceedings:update",
  input: oneStep.extend({ overrideReason: optional(text(1000)) }),

  run: (context, { stepId, overrideReason }) =>
    changeStep(context, stepId, async (tx, step) => {
      if (step.status === "done") return;
      if (step.status === "skipped") throw conflict("proceedings.stepClosed");

      const count = await countOutstanding(tx, stepId);
      const isOverride = count > 0;
      if (isOverride && !overrideReason)
        throw conflict("proceedings.documentsOutstanding", { values: { count } });
      if (isOverride) authorize(context.actor, "proceedings:override");

      const override = isOverride ? { overrideBy: context.actor.userId, overrideReason } : {};
      await updateStep(tx, step, { status: "done", doneAt: context.now(), ...override });
      const type = isOverride ? "step.overridden" : "step.completed";
      await recordEvent(tx, context, { type, ...aboutStep(step) }, because(override.overrideReason));
      await startNextStep(tx, context, step.proceedingId);
    }),
});

export const skipStep = defineOperation({
  needs: "proceedings:update",
  input: oneStep,

  run: (context, { stepId }) =>
    changeStep(context, stepId, async (tx, step) => {
      if (step.status === "skipped") return;
      if (step.status === "done") throw conflict("proceedings.stepClosed");
      // Its documents are no longer asked for, which amounts to waiving them.
      if ((await countOutstanding(tx, stepId)) > 0) authorize(context.actor, "documents:request");

      await updateStep(tx, step, { status: "skipped" });
      await recordEvent(tx, context, { type: "step.skipped", ...aboutStep(step) });
      await startNextStep(tx, context, step.proceedingId);
    }),
});

export const reopenStep = defineOperation({
  needs: "proceedings:update",
  input: oneStep,

  run: (context, { stepId }) =>
    changeStep(context, stepId, async (tx, step) => {
      if (step.status === "done" || step.status === "skipped")
        await activate(tx, context, step, "step.reopened");
    }),
});
