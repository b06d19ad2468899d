import { and, isNotNull } from "drizzle-orm";
import type { TFunction } from "i18next";
import { z } from "zod";
import type { Database } from "~db/client.server";
import { contacts } from "~db/schema/contacts";
import { isAnyOf } from "~db/sql";
import { authorize, type Need } from "~/access/actor";
import {
  asUnchecked,
  today,
  type Context,
  type Operation,
  type Unchecked,
  type Visit,
} from "~/access/operation.server";
import type { Namespace, TitleKey } from "~/i18n/keys";
import type texts from "~/i18n/locales/en/exports.json";
import { translateTitle, translators } from "~/i18n/translate.server";
import { recordEvent } from "~/platform/events/record.server";
import type { MadeDownload } from "~/platform/files/views.server";
import { parseInput } from "~/platform/input/parse.server";
import { limits } from "~/platform/limits";
import type { Page } from "~/platform/paging/page";
import { formatFields, makeSpreadsheet, type Cell } from "~/platform/spreadsheets/write.server";
import { transact } from "~/platform/transact.server";
import { wallClockIn } from "~/platform/wall-clock";

type ColumnName = keyof typeof texts.columns;

/** In order, each under its label's key. */
export type Columns<Row> = Partial<Record<ColumnName, (row: Row) => Cell>>;

export interface Wording extends Context {
  t: TFunction<["common", ...Namespace[]]>;
  /** An instant on the firm's clock, in a form that a spreadsheet reads in any locale. */
  moment: (instant: string | Date | null) => string | null;
}

interface Definition<Row> {
  title: TitleKey;
  /** The list as its page asks for it, which gives the export its authority and its filters. */
  list: Pick<Operation, "needs" | "input">;
  readPage: (context: Context, input: Unchecked) => Promise<Page<Row>>;
  contactIdOf: (row: Row) => string | null | undefined;
  columns: (wording: Wording) => Columns<Row>;
}

function wordingFor(context: Context): Wording {
  function moment(instant: string | Date | null): string | null {
    if (!instant) return null;
    const { day, time } = wallClockIn(context.firm.timeZone, new Date(instant));
    return `${day} ${time}`;
  }
  return { ...context, moment, t: translators[context.language].t };
}

/** Someone whose erasure was asked for is only kept, and goes into no new file. */
async function listRestricted(db: Database, contactIds: string[]): Promise<Set<string | null | undefined>> {
  const rows = await db
    .select({ id: contacts.id })
    .from(contacts)
    .where(and(isAnyOf(contacts.id, contactIds), isNotNull(contacts.restrictedAt)));
  return new Set(rows.map(({ id }) => id));
}

/** Postgres reads each page while the one before it is being written. */
async function* readAhead<Row>(
  firstPage: Page<Row>,
  readAfter: (cursor: string) => Promise<Page<Row>>,
): AsyncIterable<Row[]> {
  for (let page: Page<Row> | null = firstPage; page;) {
    const upcoming: Promise<Page<Row>> | null = page.next ? readAfter(page.next) : null;
    // It may fail before it is awaited, or after the download was broken off.
    upcoming?.catch(() => undefined);
    yield page.content;
    page = await upcoming;
  }
}

async function* inBatches<Row>(
  context: Context,
  { title, columns, contactIdOf }: Definition<Row>,
  pages: AsyncIterable<Row[]>,
): AsyncIterable<Cell[][]> {
  const wording = wordingFor(context);
  const chosen = columns(wording);
  const cellReaders = Object.values(chosen);
  let total = 0;
  try {
    yield [(Object.keys(chosen) as ColumnName[]).map((name) => wording.t(`exports:columns.${name}`))];
    for await (const page of pages) {
      const restricted = await listRestricted(
        context.db,
        page.flatMap((row) => contactIdOf(row) ?? []),
      );
      const rows = page.filter((row) => !restricted.has(contactIdOf(row)));
      total += rows.length;
      yield rows.map((row) => cellReaders.map((read) => read(row)));
    }
  } finally {
    // A download that is broken off has still taken its rows.
    await transact(context.db, (tx) =>
      recordEvent(tx, context, { type: "export.listDownloaded", listName: title, total }),
    );
  }
}

/** Walks every page of a list, so that the file holds just what the list would show. */
export function defineExport<Row>(definition: Definition<Row>): Operation<z.ZodObject, MadeDownload> {
  const { title, list, readPage } = definition;
  const needs: Need = ["customers:export", list.needs === "anyone" ? "staff" : list.needs];
  const input = list.input
    .omit({ page: true, size: true, after: true, before: true, uncounted: true })
    .extend(formatFields);

  // Not a `defineOperation`, since the list must get its filters as they were sent, and parse them itself.
  async function operation({ actor, ...visit }: Visit, values: object = {}): Promise<MadeDownload> {
    authorize(actor, needs);
    const context = { ...visit, actor };
    const format = parseInput(z.object(formatFields), values);
    const readAfter = (after: string | null) =>
      readPage(
        context,
        asUnchecked({ ...values, page: null, before: null, after, size: limits.pageSize, uncounted: true }),
      );

    // Read now, while a refusal can still be the answer.
    const batches = inBatches(context, definition, readAhead(await readAfter(null), readAfter));
    return makeSpreadsheet(`${translateTitle(context.language, title)} ${today(context)}`, batches, format);
  }
  return Object.assign(operation, { needs, input });
}
