/** The two passes over a file: the one that previews it, and the one that writes it. Both judge a row alike. */
import { setTimeout as sleep } from "node:timers/promises";
import { eq } from "drizzle-orm";
import type { Transaction } from "~db/client.server";
import { insertMany } from "~db/insert-many";
import { files } from "~db/schema/files";
import { importRows } from "~db/schema/imports";
import { can } from "~/access/actor";
import type { Context } from "~/access/operation.server";
import { recordEvent } from "~/platform/events/record.server";
import { found } from "~/platform/refusal";
import { fullNameOf } from "../matching/combine.server";
import { judge, type Verdict } from "../matching/judge.server";
import { KnownPeople } from "../matching/known-people.server";
import { createRowReader, type Entry } from "../reading/read-row.server";
import { readTable, type Reading, type SourceRow, type SourceTable } from "../reading/read-table.server";
import { forgetFile, type Effects, type ImportRecord, type RowReason } from "../records.server";
import { commitBatch, takeTurn, type Progress } from "./batches.server";
import { writeVerdicts } from "./write-verdicts.server";

/** Opening a proceeding takes many statements, and a batch holds its locks until it ends. */
const batchSizeOf = ({ plan }: ImportRecord): number =>
  plan.columns.some(({ field }) => field === "proceeding") ? 50 : 500;

export async function readKeptTable(
  context: Context,
  { fileId }: ImportRecord,
  reading: Reading,
): Promise<SourceTable> {
  const kept = fileId ? await context.db.select().from(files).where(eq(files.id, fileId)) : [];
  return readTable(context.files, found(kept), reading);
}

async function judgeAll(context: Context, record: ImportRecord, people: KnownPeople, entries: Entry[]) {
  const { db, actor } = context;
  await people.load(db, actor, entries, { toWrite: record.status === "running" });
  const rule = can(actor, "customers:update") ? record.plan.onDuplicate : "skip";
  return entries.map((entry) => judge(entry, people, rule));
}

/** Without `effects` it is a preview, whose new contacts do not exist yet. */
async function recordRows(
  tx: Transaction,
  importId: string,
  verdicts: Verdict[],
  effects?: Map<Verdict, Effects>,
): Promise<Progress> {
  const counts: Record<string, number> = {};
  const count = (name: string): number => (counts[name] = (counts[name] ?? 0) + 1);

  const rows = verdicts.map((verdict) => {
    const { entry, outcome, remarks, person, opening } = verdict;
    const { emails, phones, birthDate } = entry.details;
    const read = { email: emails[0], phone: phones[0], birthDate };
    count(outcome);
    if (opening) count("proceedings");
    if (remarks.some(({ code }) => code === "imports.otherDayOrder")) count("daysInOtherOrder");
    if (remarks.some(({ code }) => code === "imports.garbled")) count("garbled");
    return {
      importId,
      line: entry.line,
      outcome,
      contactId: (effects ? person?.contactId : person?.stored?.id) ?? null,
      reason: {
        name: fullNameOf(entry.details).slice(0, 200).toWellFormed(),
        read,
        remarks,
      } satisfies RowReason,
      cells: outcome === "failed" ? entry.cells : null,
      effects: effects?.get(verdict) ?? null,
    };
  });
  await insertMany(tx, importRows, rows);
  return { rows: rows.length, counts };
}

export async function previewRows(context: Context, start: ImportRecord, rows: SourceRow[]): Promise<void> {
  const readRow = await createRowReader(context, start.plan, rows);
  const size = batchSizeOf(start);
  const people = new KnownPeople();
  let record: ImportRecord | null = start;

  // Rows that were recorded before a crash are judged again, since later rows may repeat them.
  for (let from = 0; record && from < rows.length; from += size) {
    const verdicts = await judgeAll(context, record, people, rows.slice(from, from + size).map(readRow));
    if (from >= record.rowsDone)
      record = await commitBatch(context, record, (tx) => recordRows(tx, start.id, verdicts));
  }
  if (record) await commitBatch(context, record, () => Promise.resolve({ status: "ready" }));
}

export async function writeRows(context: Context, start: ImportRecord, rows: SourceRow[]): Promise<void> {
  const readRow = await createRowReader(context, start.plan, rows);
  const size = batchSizeOf(start);
  let record: ImportRecord | null = start;

  const readFrom = (from: number): Entry[] => rows.slice(from, from + size).map(readRow);
  let entries = readFrom(start.rowsDone);

  while (record && entries.length > 0) {
    const nextFrom: number = record.rowsDone + entries.length;
    record = await commitBatch(context, record, async (tx, author) => {
      await takeTurn(tx);
      const verdicts = await judgeAll({ ...author, db: tx }, start, new KnownPeople(), entries);
      // The next batch is read while Postgres writes this one.
      const [effects, next] = await Promise.all([
        writeVerdicts(tx, { ...author, source: "import" }, verdicts),
        sleep(1).then(() => readFrom(nextFrom)),
      ]);
      entries = next;
      return recordRows(tx, start.id, verdicts, effects);
    });
  }
  if (!record) return;

  await commitBatch(context, record, async (tx, author) => {
    await forgetFile(tx, start);
    await recordEvent(tx, author, { type: "import.finished", importId: start.id });
    return { status: "done" };
  });
}
