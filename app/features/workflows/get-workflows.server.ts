import { eq } from "drizzle-orm";
import { workflowRuns, workflows } from "~db/schema/workflows";
import { rowCount } from "~db/sql";
import { can } from "~/access/actor";
import { defineOperation, noInput, type Context } from "~/access/operation.server";
import { getUser } from "~/features/users/records.server";
import { localize } from "~/i18n/languages";
import { byName } from "~/platform/names";
import { capitalize } from "./capitalize";
import { loadChoices } from "./choices.server";
import { listBrokenParts, listProblems } from "./problems.server";
import { findWorkflow, needs, oneWorkflow, revisionOf, selectWorkflows } from "./records.server";
import { visibleRuns } from "./runs/records.server";
import { signingSecret } from "./runs/webhook.server";
import { wordingWith } from "./sentence.server";

async function countRuns({ db, actor }: Context, workflowId?: string) {
  const rows = await db
    .select({ workflowId: workflowRuns.workflowId, status: workflowRuns.status, total: rowCount })
    .from(workflowRuns)
    .where(visibleRuns(actor, workflowId ? eq(workflowRuns.workflowId, workflowId) : undefined))
    .groupBy(workflowRuns.workflowId, workflowRuns.status);

  return (id: string) => {
    const count = (status: string): number =>
      rows.find((row) => row.workflowId === id && row.status === status)?.total ?? 0;
    return { done: count("done"), waiting: count("waiting"), failed: count("failed") };
  };
}

export const listWorkflows = defineOperation({
  needs,
  input: noInput,

  async run(context) {
    const { db, language } = context;
    const [rows, choices, countsOf] = await Promise.all([
      selectWorkflows(db).orderBy(workflows.id),
      loadChoices(context),
      countRuns(context),
    ]);
    const { wordSentence } = wordingWith(context, choices);
    return rows
      .map((workflow) => ({
        id: workflow.id,
        name: localize(workflow.names, language),
        sentence: wordSentence(workflow),
        isOn: workflow.activeSince !== null,
        isBroken: listBrokenParts(context, choices, workflow).length > 0,
        runs: countsOf(workflow.id),
      }))
      .sort(byName(language));
  },
});

export const getWorkflow = defineOperation({
  needs,
  input: oneWorkflow,

  async run(context, { workflowId }) {
    const { db, actor, language, settings } = context;
    const [workflow, choices, countsOf] = await Promise.all([
      findWorkflow(db, workflowId),
      loadChoices(context),
      countRuns(context, workflowId),
    ]);
    const { names, trigger, conditions, actions, activeSince, ownerId } = workflow;
    const { wordTrigger, wordCondition, wordAction, wordSentence } = wordingWith(context, choices);
    const showsSecret = actions.some(({ kind }) => kind === "webhook") && can(actor, "customers:export");

    return {
      id: workflowId,
      name: localize(names, language),
      names,
      revision: revisionOf(workflow),
      sentence: wordSentence(workflow),
      trigger: { part: trigger, words: capitalize(wordTrigger(trigger)) },
      conditions: conditions.map((condition) => capitalize(wordCondition(condition))),
      actions: actions.map((part) => ({ part, words: capitalize(wordAction(part)) })),
      problems: listProblems(context, choices, workflow),
      isOn: activeSince !== null,
      owner: activeSince && ownerId && (await getUser(db, ownerId)).name,
      secret: showsSecret ? signingSecret(settings, workflowId) : null,
      runs: countsOf(workflowId),
    };
  },
});

export type WorkflowView = Awaited<ReturnType<typeof getWorkflow>>;
