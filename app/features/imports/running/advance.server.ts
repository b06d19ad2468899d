import { and, eq } from "drizzle-orm";
import { imports } from "~db/schema/imports";
import type { Visit } from "~/access/operation.server";
import { asRefusal } from "~/platform/as-refusal.server";
import { isWorking } from "../plan";
import type { SourceTable } from "../reading/read-table.server";
import type { ImportRecord } from "../records.server";
import { actAsAuthor } from "./batches.server";
import { previewRows, readKeptTable, writeRows } from "./go-through.server";
import { undoRows } from "./undo-rows.server";

/** Does whatever the import's status says is under way. A caller that has just read the file passes it along. */
export async function advanceImport(visit: Visit, record: ImportRecord, table?: SourceTable): Promise<void> {
  if (!isWorking(record)) return;
  try {
    const context = await actAsAuthor(visit, record);
    if (record.status === "undoing") return await undoRows(context, record);
    const { rows } = table ?? (await readKeptTable(context, record, record.plan));
    await (record.status === "checking" ? previewRows : writeRows)(context, record, rows);
  } catch (error) {
    const { code, details } = asRefusal(error);
    const [problem = { code, values: details.values }] = Object.values(details.fields ?? {});
    // A preview has written nothing, so it only needs to be asked for again.
    await visit.db
      .update(imports)
      .set({ status: record.status === "checking" ? "ready" : "failed", problem })
      .where(and(eq(imports.id, record.id), eq(imports.status, record.status)));
  }
}
