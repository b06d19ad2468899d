import { z } from "zod";
import { only } from "~db/client.server";
import { workflows } from "~db/schema/workflows";
import { defineOperation, type Context } from "~/access/operation.server";
import { recordEvent } from "~/platform/events/record.server";
import { optional, wholeNumber } from "~/platform/input/fields.server";
import { requiredTranslations } from "~/platform/input/translations.server";
import { conflict, notFound } from "~/platform/refusal";
import { transact } from "~/platform/transact.server";
import { loadChoices, type Choices } from "../choices.server";
import {
  changeWorkflow,
  needs,
  oneWorkflow,
  revisionOf,
  updateWorkflow,
  type Definition,
} from "../records.server";
import { readAction, readCondition, readTrigger } from "./read-parts.server";

const mostParts = 20;

const names = requiredTranslations(120);

/** The rest of the fields depend on the kind of part. */
const edit = oneWorkflow.extend({ revision: z.string() }).loose();

const place = wholeNumber(0, mostParts);

/** It starts switched off. */
export const createWorkflow = defineOperation({
  needs,
  input: z.object({ names }).loose(),

  async run(context, fields) {
    const trigger = readTrigger(await loadChoices(context), fields);
    return transact(context.db, async (tx) => {
      const values = { names: fields.names, trigger, conditions: [], actions: [], createdAt: context.now() };
      const { id: workflowId } = only(await tx.insert(workflows).values(values).returning());
      await recordEvent(tx, context, { type: "workflow.saved", workflowId });
      return { workflowId };
    });
  },
});

export const renameWorkflow = defineOperation({
  needs,
  input: oneWorkflow.extend({ names }),

  run: (context, { workflowId, names }) =>
    changeWorkflow(context, workflowId, async (tx) => {
      await updateWorkflow(tx, workflowId, { names });
      await recordEvent(tx, context, { type: "workflow.saved", workflowId });
    }),
});

/** Only while it is off: it must not run half edited, nor with its owner's rights on what they never saw. */
async function redefine(
  context: Context,
  { workflowId, revision }: z.output<typeof edit>,
  change: (definition: Definition, choices: Choices) => Partial<Definition>,
): Promise<void> {
  const choices = await loadChoices(context);
  await changeWorkflow(context, workflowId, async (tx, workflow) => {
    if (workflow.activeSince) throw conflict("workflows.isOn");
    if (revision !== revisionOf(workflow)) throw conflict("workflows.changed");
    await updateWorkflow(tx, workflowId, change(workflow, choices));
    await recordEvent(tx, context, { type: "workflow.saved", workflowId });
  });
}

/** In that place, or with none at the end. */
function put<Part>(parts: Part[], index: number | null | undefined, part: Part): Part[] {
  if (typeof index === "number") return without(parts, index).toSpliced(index, 0, part);
  if (parts.length >= mostParts) throw conflict("workflows.tooMany", { values: { maximum: mostParts } });
  return [...parts, part];
}

function without<Part>(parts: Part[], index: number): Part[] {
  if (index >= parts.length) throw notFound();
  return parts.toSpliced(index, 1);
}

export const setTrigger = defineOperation({
  needs,
  input: edit,
  run: (context, fields) =>
    redefine(context, fields, (_definition, choices) => ({ trigger: readTrigger(choices, fields) })),
});

export const saveCondition = defineOperation({
  needs,
  input: edit.extend({ index: optional(place) }),
  run: (context, fields) =>
    redefine(context, fields, ({ conditions }, choices) => ({
      conditions: put(conditions, fields.index, readCondition(context, choices, fields)),
    })),
});

export const removeCondition = defineOperation({
  needs,
  input: edit.extend({ index: place }),
  run: (context, fields) =>
    redefine(context, fields, ({ conditions }) => ({ conditions: without(conditions, fields.index) })),
});

export const saveAction = defineOperation({
  needs,
  input: edit.extend({ index: optional(place) }),
  run: (context, fields) =>
    redefine(context, fields, ({ actions }, choices) => ({
      actions: put(actions, fields.index, readAction(context, choices, fields)),
    })),
});

export const removeAction = defineOperation({
  needs,
  input: edit.extend({ index: place }),
  run: (context, fields) =>
    redefine(context, fields, ({ actions }) => ({ actions: without(actions, fields.index) })),
});

export const moveAction = defineOperation({
  needs,
  input: edit.extend({ index: place, position: wholeNumber(1, mostParts) }),
  run: (context, { index, position, ...fields }) =>
    redefine(context, fields, ({ actions }) => ({
      actions: without(actions, index).toSpliced(position - 1, 0, ...actions.slice(index, index + 1)),
    })),
});
