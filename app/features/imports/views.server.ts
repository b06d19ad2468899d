import { eq } from "drizzle-orm";
import { z } from "zod";
import { importRows } from "~db/schema/imports";
import { importOutcomes, importStatuses } from "~db/vocabulary";
import type { Context } from "~/access/operation.server";
import { formatPhone } from "~/features/contacts/phones.server";
import type { Language } from "~/i18n/languages";
import { translateError } from "~/i18n/translate.server";
import { daysFrom, formatDay } from "~/platform/days";
import { daysKept, type ImportRecord, type RowReason } from "./records.server";
import { wordRemarks } from "./remarks.server";

export const rowView = z.object({
  line: z.int().describe("The row's number, as a spreadsheet shows it"),
  outcome: z.enum(importOutcomes),
  name: z.string().optional(),
  summary: z.string().optional().describe("Its email, phone and birth date, as they were read"),
  contactId: z.string().optional(),
  reason: z.string().optional(),
});
export type RowView = z.infer<typeof rowView>;

export const importView = z.object({
  id: z.string(),
  url: z.string().describe("Where to follow its progress"),
  fileName: z.string(),
  status: z.enum(importStatuses),
  problem: z.string().nullable().describe("Why it stopped"),
  rowCount: z.int(),
  rowsDone: z.int(),
  created: z.int(),
  updated: z.int(),
  skipped: z.int(),
  failed: z.int(),
  proceedings: z.int().describe("How many were opened"),
  undone: z.object({ removed: z.int(), reverted: z.int(), spared: z.int() }),
  ignoredColumns: z.array(z.string()),
  ignoredSheets: z.array(z.string()),
  canUndo: z.boolean(),
  createdAt: z.iso.datetime(),
});
export type ImportView = z.infer<typeof importView>;

export const hasRows = ({ createdAt }: ImportRecord, now: Date): boolean =>
  createdAt > daysFrom(now, -daysKept);

export function canUndo(record: ImportRecord, now: Date): boolean {
  const { status, totals } = record;
  const hasWritten = Boolean(totals.created) || Boolean(totals.updated);
  return (
    hasRows(record, now) && (status === "running" || status === "failed" || (status === "done" && hasWritten))
  );
}

export function toImportView({ language, now }: Context, record: ImportRecord): ImportView {
  const { id, fileName, status, problem, rowCount, rowsDone, plan } = record;
  const { created = 0, updated = 0, skipped = 0, failed = 0, proceedings = 0 } = record.totals;
  const { removed = 0, reverted = 0, spared = 0 } = record.totals;
  return {
    id,
    url: `/api/v1/admin/imports/${id}`,
    fileName,
    status,
    problem: problem && translateError(language, problem.code, problem.values),
    rowCount,
    rowsDone,
    created,
    updated,
    skipped,
    failed,
    proceedings,
    undone: { removed, reverted, spared },
    ignoredColumns: plan.columns.flatMap(({ header, field }) => (header && !field ? header : [])),
    ignoredSheets: plan.sheets.filter((sheet) => sheet !== plan.sheet),
    canUndo: canUndo(record, now()),
    createdAt: record.createdAt.toISOString(),
  };
}

export function toRowView(
  { line, outcome, contactId, reason }: typeof importRows.$inferSelect,
  language: Language,
): RowView {
  const { name, read, remarks = [] } = (reason ?? {}) as Partial<RowReason>;
  const understood = [
    read?.email,
    read?.phone && formatPhone(read.phone),
    read?.birthDate && formatDay(read.birthDate),
  ];
  return {
    line,
    outcome,
    name,
    summary: understood.filter(Boolean).join(" · ") || undefined,
    contactId: contactId ?? undefined,
    reason: wordRemarks(remarks, language) || undefined,
  };
}

export async function listEveryRow({ db, language }: Context, importId: string): Promise<RowView[]> {
  const rows = await db
    .select()
    .from(importRows)
    .where(eq(importRows.importId, importId))
    .orderBy(importRows.line);
  return rows.map((row) => toRowView(row, language));
}
