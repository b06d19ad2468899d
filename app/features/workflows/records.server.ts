import { createHash } from "node:crypto";
import { eq, isNull, type SQL } from "drizzle-orm";
import { z } from "zod";
import type { Database, Transaction } from "~db/client.server";
import { workflows } from "~db/schema/workflows";
import { allOf } from "~db/sql";
import type { Context } from "~/access/operation.server";
import { id } from "~/platform/input/fields.server";
import { found } from "~/platform/refusal";
import { transact } from "~/platform/transact.server";

export type WorkflowRow = typeof workflows.$inferSelect;
export type Definition = Pick<WorkflowRow, "trigger" | "conditions" | "actions">;

export const needs = "workflows:manage";

export const oneWorkflow = z.object({ workflowId: id });

export const selectWorkflows = (db: Database, where?: SQL) =>
  db
    .select()
    .from(workflows)
    .where(allOf(isNull(workflows.deletedAt), where));

export const findWorkflow = async (db: Database, workflowId: string): Promise<WorkflowRow> =>
  found(await selectWorkflows(db, eq(workflows.id, workflowId)));

/** A form names a condition or an action by its place, so it also says which state of the workflow it saw. */
export const revisionOf = ({ trigger, conditions, actions }: Definition): string =>
  createHash("sha256")
    .update(JSON.stringify([trigger, conditions, actions]))
    .digest("base64url")
    .slice(0, 10);

export function changeWorkflow<Result>(
  { db }: Context,
  workflowId: string,
  change: (tx: Transaction, workflow: WorkflowRow) => Promise<Result>,
): Promise<Result> {
  return transact(db, async (tx) =>
    change(tx, found(await selectWorkflows(tx, eq(workflows.id, workflowId)).for("no key update"))),
  );
}

export async function updateWorkflow(
  tx: Transaction,
  workflowId: string,
  values: Partial<WorkflowRow>,
): Promise<void> {
  await tx.update(workflows).set(values).where(eq(workflows.id, workflowId));
}
