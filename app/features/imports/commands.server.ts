import { eq } from "drizzle-orm";
import { v7 as newId } from "uuid";
import { z } from "zod";
import { only, type Transaction } from "~db/client.server";
import { importRows, imports } from "~db/schema/imports";
import { defineOperation, type Context } from "~/access/operation.server";
import { contactType } from "~/features/contacts/details.server";
import { recordEvent } from "~/platform/events/record.server";
import { keepFile } from "~/platform/files/keep.server";
import { upload } from "~/platform/files/upload.server";
import { optional, verbatimText } from "~/platform/input/fields.server";
import { conflict, invalidField } from "~/platform/refusal";
import { encodings } from "~/platform/spreadsheets/formats";
import { transact } from "~/platform/transact.server";
import { queueImport } from "./jobs.server";
import { dayOrders, duplicateRules, importFields, type Plan } from "./plan";
import { recogniseHeader } from "./reading/headers.server";
import { readTable, type SourceTable } from "./reading/read-table.server";
import {
  asRecord,
  deleteImport,
  findImport,
  forgetFile,
  lockImport,
  mayImport,
  oneImport,
  rowsAtOnce,
  updateImport,
  type ImportRecord,
} from "./records.server";
import { advanceImport } from "./running/advance.server";
import { readKeptTable } from "./running/go-through.server";
import { canUndo, listEveryRow, toImportView } from "./views.server";

const choices = {
  sheet: optional(verbatimText(100)).describe(
    "Of a workbook. By default, the one with the most known columns",
  ),
  encoding: optional(z.enum(encodings)).describe("Of a CSV file. By default, it is detected"),
  dayOrder: optional(z.enum(dayOrders)).describe("By default, that of the firm's locale"),
  type: optional(contactType).describe("For rows that do not say. By default, customer"),
  onDuplicate: optional(z.enum(duplicateRules)).describe(
    "By default, complete: only what is missing is added",
  ),
};

const newImport = z.object({ file: optional(upload), ...choices });

function describeTable({
  sheets,
  sheet,
  header,
  rows,
}: SourceTable): Pick<Plan, "sheets" | "sheet" | "columns"> {
  const columns = recogniseHeader(header).map((field, index) => ({
    header: header[index]?.slice(0, 100).toWellFormed() ?? "",
    field,
    sample: rows
      .find(({ cells }) => cells[index])
      ?.cells[index]?.slice(0, 80)
      .toWellFormed(),
  }));
  return { sheets, sheet, columns };
}

/** Commits a change of status, and sees the work through: at once if it is little, and by a job otherwise. */
async function setGoing(
  context: Context,
  change: (tx: Transaction) => Promise<ImportRecord | null>,
  table?: SourceTable,
) {
  const record = await transact(context.db, async (tx) => {
    const changed = await change(tx);
    if (changed && changed.rowCount > rowsAtOnce) await queueImport(tx, changed.id);
    return changed;
  });
  if (record && record.rowCount <= rowsAtOnce) await advanceImport(context, record, table);
}

async function receive(
  context: Context,
  { file, ...chosen }: z.output<typeof newImport>,
  status: "checking" | "running",
) {
  if (!file) throw invalidField("file", "input.noFile");
  const table = await readTable(context.files, { ...file, ...file.bytes }, chosen);
  const plan: Plan = {
    ...describeTable(table),
    encoding: chosen.encoding ?? null,
    dayOrder: chosen.dayOrder ?? null,
    type: chosen.type ?? "customer",
    onDuplicate: chosen.onDuplicate ?? "complete",
  };
  const importId = newId();
  const createdAt = context.now();
  const values = {
    id: importId,
    userId: context.actor.userId,
    fileName: file.name,
    rowCount: table.rows.length,
  };

  await setGoing(
    context,
    async (tx) => {
      const fileId = await keepFile(tx, file, createdAt);
      if (status === "running") await recordEvent(tx, context, { type: "import.started", importId });
      return asRecord(
        only(
          await tx
            .insert(imports)
            .values({ ...values, fileId, status, plan, createdAt })
            .returning(),
        ),
      );
    },
    table,
  );
  return importId;
}

export const previewImport = defineOperation({
  needs: mayImport,
  input: newImport,
  run: async (context, input) => ({ importId: await receive(context, input, "checking") }),
});

/** With no preview. */
export const importContacts = defineOperation({
  needs: mayImport,
  input: newImport,

  async run(context, input) {
    const record = await findImport(context.db, context.actor, await receive(context, input, "running"));
    const view = toImportView(context, record);
    return record.rowCount > rowsAtOnce ? view : { ...view, rows: await listEveryRow(context, record.id) };
  },
});

async function startAfresh(tx: Transaction, importId: string, values: Partial<ImportRecord>) {
  await tx.delete(importRows).where(eq(importRows.importId, importId));
  return updateImport(tx, importId, { rowsDone: 0, totals: {}, problem: null, ...values });
}

export const changePlan = defineOperation({
  needs: mayImport,
  input: oneImport.extend({
    ...choices,
    columns: z
      .record(z.string(), optional(z.enum(importFields)))
      .default({})
      .describe("Each column's field, by its index"),
  }),

  async run(context, { importId, columns, dayOrder, type, onDuplicate, ...asked }) {
    const seen = await findImport(context.db, context.actor, importId);
    const sheet = asked.sheet ?? seen.plan.sheet;
    const { encoding: encodingBefore = null } = seen.plan;
    const { encoding = encodingBefore } = asked;
    const isReadAnew = seen.fileId && (sheet !== seen.plan.sheet || encoding !== encodingBefore);
    const table = isReadAnew ? await readKeptTable(context, seen, { sheet, encoding }) : undefined;

    await setGoing(
      context,
      async (tx) => {
        const { status, plan, rowCount } = await lockImport(tx, context.actor, importId);
        if (status !== "ready") throw conflict("imports.notNow");
        const mapped = plan.columns.map((column, index) =>
          index in columns ? { ...column, field: columns[index] ?? null } : column,
        );
        return startAfresh(tx, importId, {
          status: "checking",
          rowCount: table?.rows.length ?? rowCount,
          plan: {
            ...plan,
            ...(table ? describeTable(table) : { columns: mapped }),
            encoding,
            dayOrder: dayOrder === undefined ? plan.dayOrder : dayOrder,
            type: type ?? plan.type,
            onDuplicate: onDuplicate ?? plan.onDuplicate,
          },
        });
      },
      table,
    );
  },
});

/** Writes what was previewed, or goes on from where a failure stopped it. */
export const startImport = defineOperation({
  needs: mayImport,
  input: oneImport,

  run: (context, { importId }) =>
    setGoing(context, async (tx) => {
      const { status, problem, fileId } = await lockImport(tx, context.actor, importId);
      if (status === "running" || status === "done") return null;
      if (status === "failed" && fileId)
        return updateImport(tx, importId, { status: "running", problem: null });
      if (status !== "ready" || problem) throw conflict("imports.notNow");

      await recordEvent(tx, context, { type: "import.started", importId });
      return startAfresh(tx, importId, { status: "running" });
    }),
});

export const discardImport = defineOperation({
  needs: mayImport,
  input: oneImport,

  run: (context, { importId }) =>
    transact(context.db, async (tx) => {
      const record = await lockImport(tx, context.actor, importId);
      if (record.status !== "ready" && record.status !== "checking") throw conflict("imports.notNow");
      await deleteImport(tx, record);
    }),
});

/** One that is still running stops after its current batch. */
export const undoImport = defineOperation({
  needs: mayImport,
  input: oneImport,

  async run(context, { importId }) {
    await setGoing(context, async (tx) => {
      const record = await lockImport(tx, context.actor, importId);
      if (record.status === "undoing" || record.status === "undone") return null;
      if (!canUndo(record, context.now())) throw conflict("imports.cannotUndo");
      await forgetFile(tx, record);
      return updateImport(tx, importId, { status: "undoing", rowsDone: 0, problem: null });
    });
    return toImportView(context, await findImport(context.db, context.actor, importId));
  },
});
