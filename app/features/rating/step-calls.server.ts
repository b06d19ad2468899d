/** Registration in the shape that the JSON calls promise: a step is its rating group, with its answers. */
import { z } from "zod";
import { defineOperation, type Context } from "~/access/operation.server";
import { whose } from "~/features/answers/whose.server";
import { id } from "~/platform/input/fields.server";
import { found } from "~/platform/refusal";
import { groupView, toGroupView } from "./group-view.server";
import { loadRegistration } from "./load-matrix.server";
import { loadProgress, saveStep } from "./steps.server";

export const stepView = groupView.extend({
  answers: z.record(z.string(), z.unknown()),
  completed: z.boolean(),
});

async function listStepViews(
  context: Context,
  contactId?: string | null,
): Promise<z.infer<typeof stepView>[]> {
  const { db, actor, language } = context;
  const blank = async () => ({ ...(await loadRegistration(db)), held: {}, steps: [] });
  const { groups, held, steps } =
    contactId || actor.kind === "portal" ? await loadProgress(db, context, contactId) : await blank();

  return groups.map((group) => ({
    ...toGroupView(group, language),
    answers: Object.fromEntries(
      Object.entries(held).filter(([code]) => group.asked.some((question) => question.code === code)),
    ),
    completed: steps.some((step) => step.id === group.id && step.isDone),
  }));
}

const findStepView = async (context: Context, groupId: string, contactId?: string | null) =>
  found((await listStepViews(context, contactId)).filter((step) => step.id === groupId));

export const listRegistrationSteps = defineOperation({
  needs: "answers:list",
  input: whose,
  run: (context, { contactId }) => listStepViews(context, contactId),
});

export const getRegistrationStep = defineOperation({
  needs: "answers:list",
  input: whose.extend({ groupId: id }),
  run: (context, { groupId, contactId }) => findStepView(context, groupId, contactId),
});

export const saveRegistrationStep = defineOperation({
  needs: "answers:update",
  input: saveStep.input,
  run: async (context, input) =>
    findStepView(context, input.groupId, (await saveStep(context, input)).contactId),
});
