import { and, eq, gt, isNotNull, sql, type SQL } from "drizzle-orm";
import { z } from "zod";
import { importRows, imports } from "~db/schema/imports";
import { importOutcomes } from "~db/vocabulary";
import { defineOperation, type ResultOf } from "~/access/operation.server";
import { translators } from "~/i18n/translate.server";
import { optional } from "~/platform/input/fields.server";
import { pagingFields } from "~/platform/paging/fields.server";
import { mapPage, paginate } from "~/platform/paging/paginate.server";
import { formatFields, makeSpreadsheet, type Cell } from "~/platform/spreadsheets/write.server";
import { asRecord, daysKept, findImport, mayImport, oneImport } from "./records.server";
import { hasRows, toImportView, toRowView } from "./views.server";

export const listImports = defineOperation({
  needs: mayImport,
  input: z.object(pagingFields),

  async run(context, paging) {
    const { db, actor } = context;
    const page = await paginate(db, {
      paging,
      order: { key: imports.createdAt, id: imports.id, descending: true },
      select: (within) =>
        db
          .select()
          .from(imports)
          .where(and(eq(imports.userId, actor.userId), within)),
      placeOf: ({ createdAt, id }) => [createdAt, id],
    });
    return mapPage(page, (row) => toImportView(context, asRecord(row)));
  },
});

export const getImport = defineOperation({
  needs: mayImport,
  input: oneImport,
  run: async (context, { importId }) =>
    toImportView(context, await findImport(context.db, context.actor, importId)),
});

/** With all that its page needs. */
export const getImportInFull = defineOperation({
  needs: mayImport,
  input: oneImport,

  async run(context, { importId }) {
    const record = await findImport(context.db, context.actor, importId);
    return {
      ...toImportView(context, record),
      plan: record.plan,
      hasDaysInOtherOrder: Boolean(record.totals.daysInOtherOrder),
      mayBeInOtherEncoding: Boolean(record.totals.garbled) && record.plan.sheet === null,
      canGoOn: record.status === "failed" && record.fileId !== null,
      hasRows: hasRows(record, context.now()),
      daysKept,
    };
  },
});

export type ImportInFull = ResultOf<typeof getImportInFull>;

const shownRows = [...importOutcomes, "spared"] as const;

const isShown = (show: (typeof shownRows)[number]): SQL =>
  show === "spared" ? sql`${importRows.reason} ? 'isSpared'` : eq(importRows.outcome, show);

export const listImportRows = defineOperation({
  needs: mayImport,
  input: oneImport.extend({ ...pagingFields, show: optional(z.enum(shownRows)) }),

  async run({ db, actor, language }, { importId, show, ...paging }) {
    await findImport(db, actor, importId);
    const where = and(eq(importRows.importId, importId), show ? isShown(show) : undefined);
    const page = await paginate(db, {
      paging,
      order: { key: importRows.line, id: importRows.line, descending: false },
      select: (within) => db.select().from(importRows).where(and(where, within)),
      placeOf: ({ line }) => [line, line],
    });
    return mapPage(page, (row) => toRowView(row, language));
  },
});

/** Under the file's own header, so that it can be corrected and uploaded as it is. */
export const downloadFailedRows = defineOperation({
  needs: mayImport,
  input: oneImport.extend(formatFields),

  async run({ db, actor, language }, { importId, ...format }) {
    const { t } = translators[language];
    const { fileName, plan } = await findImport(db, actor, importId);

    async function* batches(): AsyncIterable<Cell[][]> {
      yield [[t("imports:rows.line"), t("imports:rows.reason"), ...plan.columns.map(({ header }) => header)]];
      for (let lastLine: number | undefined = 0; lastLine !== undefined;) {
        const rows: (typeof importRows.$inferSelect)[] = await db
          .select()
          .from(importRows)
          .where(
            and(
              eq(importRows.importId, importId),
              isNotNull(importRows.cells),
              gt(importRows.line, lastLine),
            ),
          )
          .orderBy(importRows.line)
          .limit(1000);
        yield rows.map((row) => [row.line, toRowView(row, language).reason, ...(row.cells ?? [])]);
        lastLine = rows.at(-1)?.line;
      }
    }
    return makeSpreadsheet(
      t("imports:failedFile", { name: fileName.replace(/\.\w+$/, "") }),
      batches(),
      format,
    );
  },
});
