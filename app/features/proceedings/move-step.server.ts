import { authorize } from "~/access/actor";
import { defineOperation } from "~/access/operation.server";
import { countOutstanding } from "~/features/documents/checklist.server";
import { because, recordEvent } from "~/platform/events/record.server";
import { optional, text } from "~/platform/input/fields.server";
import { conflict, invalidField } from "~/platform/refusal";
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

/** Its documents are no longer asked for. That amounts to waiving them, and the file must say why. */
export const skipStep = defineOperation({
  needs: "proceedings:update",
  input: oneStep.extend({ reason: optional(text(1000)) }),

  run: (context, { stepId, reason }) =>
    changeStep(context, stepId, async (tx, step) => {
      if (step.status === "skipped") return;
      if (step.status === "done") throw conflict("proceedings.stepClosed");

      const dropsDocuments = (await countOutstanding(tx, stepId)) > 0;
      if (dropsDocuments) authorize(context.actor, "documents:request");
      if (dropsDocuments && !reason) throw invalidField("reason", "input.required");

      const override = dropsDocuments ? { overrideBy: context.actor.userId, overrideReason: reason } : {};
      await updateStep(tx, step, { status: "skipped", ...override });
      await recordEvent(tx, context, { type: "step.skipped", ...aboutStep(step) }, because(reason));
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
