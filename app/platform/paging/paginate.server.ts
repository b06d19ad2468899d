import { asc, Column, count, desc, is, sql, type SQL, type SQLWrapper } from "drizzle-orm";
import type { AnyPgColumn } from "drizzle-orm/pg-core";
import { z } from "zod";
import { only, type Database } from "~db/client.server";
import { fixed, withKeptPlan } from "~db/sql";
import { limits } from "../limits";
import { invalidField } from "../refusal";
import type { Paging } from "./fields.server";
import type { Page } from "./page";

export const defaultSize = 25;

interface Limitable {
  limit(count: number): SQLWrapper;
}

interface Query<Row> extends Limitable {
  orderBy(...columns: SQL[]): {
    limit(count: number): { offset(count: number): PromiseLike<Row[]> & SQLWrapper };
  };
}

interface Order {
  /** A column or some text, never null. */
  key: AnyPgColumn | SQL<string>;
  /** It breaks ties, so that no row is skipped or shown twice. */
  id: AnyPgColumn | SQL<string>;
  descending: boolean;
}

interface Window<Row> {
  paging: Paging;
  order: Order;
  /** The list's query, narrowed by a further condition. Postgres drops the columns that a count leaves unused. */
  select: (within: SQL) => Query<Row>;
}

interface Framing<Row> {
  paging: Paging;
  /** A row's values for the order's two columns. */
  placeOf: (row: Row) => [key: string | number | Date | null, id: string | number];
  /** The whole list, in the wording that is quickest to count. */
  counted: () => Limitable;
  /** See `withKeptPlan`. */
  keepsPlan?: boolean;
}

/** Pages by cursor when one is given, and by number otherwise. With a cursor, the number is only a label. */
export async function paginate<Row>(
  db: Database,
  listing: Window<Row> & Omit<Framing<Row>, "counted"> & Partial<Framing<Row>>,
): Promise<Page<Row>> {
  return toPage(db, await selectWindow(listing), { counted: () => listing.select(sql`true`), ...listing });
}

/** The page's rows, and the one after them. */
export function selectWindow<Row>({ paging, order, select }: Window<Row>) {
  const size = paging.size ?? defaultSize;
  const cursor = paging.before ?? paging.after;
  const descending = order.descending !== Boolean(paging.before);
  // As a parameter, because the driver keeps no plan for a query that has none.
  return select(cursor ? beyond(order, cursor, descending) : sql`${true}`)
    .orderBy(...[order.key, order.id].map((column) => (descending ? desc(column) : asc(column))))
    .limit(fixed(size + 1))
    .offset(cursor ? 0 : (paging.page ?? 0) * size);
}

/** Adds the totals and the cursors to a window's rows. */
export async function toPage<Row>(db: Database, rows: Row[], listing: Framing<Row>): Promise<Page<Row>> {
  const { paging } = listing;
  const size = paging.size ?? defaultSize;
  const number = paging.page ?? 0;
  const cursor = paging.before ?? paging.after;
  const backwards = Boolean(paging.before);

  const countedRows = Math.min(paging.countUpTo ?? Infinity, limits.countedRows);
  const isWhole = !cursor && number === 0 && rows.length <= size;
  const countRows = () =>
    isWhole ? rows.length : countUpTo(db, listing.counted(), countedRows + 1, listing);
  const total = paging.uncounted ? 0 : await countRows();

  const hasMore = rows.length > size;
  const content = backwards ? rows.slice(0, size).reverse() : rows.slice(0, size);
  const cursorAt = (row: Row | undefined): string | null =>
    row ? Buffer.from(JSON.stringify(listing.placeOf(row))).toString("base64url") : null;
  const totalElements = Math.min(total, countedRows);

  return {
    content,
    totalElements,
    totalIsCapped: total > totalElements,
    totalPages: Math.ceil(totalElements / size),
    number,
    size,
    next: backwards || hasMore ? cursorAt(content.at(-1)) : null,
    previous: (backwards ? hasMore : Boolean(cursor) || number > 0) ? cursorAt(content[0]) : null,
  };
}

export async function countUpTo(
  db: Database,
  query: Limitable,
  cap: number,
  { keepsPlan = false } = {},
): Promise<number> {
  const counting = db.select({ total: count() }).from(sql`${query.limit(fixed(cap))} as matching`);
  return only(await (keepsPlan ? withKeptPlan(counting) : counting)).total;
}

export function mapPage<Row, View>(page: Page<Row>, toView: (row: Row) => View): Page<View> {
  return { ...page, content: page.content.map(toView) };
}

/** Turns a page of ids into one of whole rows, in the same order. A row that has gone meanwhile is left out. */
export async function fillPage<Row>(
  page: Page<{ id: string }>,
  select: (ids: string[]) => PromiseLike<Row[]>,
  idOf: (row: Row) => string,
): Promise<Page<Row>> {
  const ids = page.content.map(({ id }) => id);
  const rows = ids.length > 0 ? await select(ids) : [];
  const byId = new Map(rows.map((row) => [idOf(row), row]));
  return { ...page, content: ids.map((id) => byId.get(id)).filter((row) => row !== undefined) };
}

function beyond({ key, id }: Order, cursor: string, descending: boolean): SQL {
  const [keyValue, idValue] = readCursor(cursor, typeOf(key), is(id, Column) ? id.dataType : "text");
  return sql`(${key}, ${id}) ${sql.raw(descending ? "<" : ">")} (${keyValue}, ${idValue})`;
}

function typeOf(key: Order["key"]): string {
  if (!is(key, Column)) return "string";
  return key.columnType === "PgDateString" ? "day" : key.dataType;
}

function readCursor(cursor: string, keyType: string, idType: string): [string | number, string | number] {
  const anyText = z.string().regex(/^[^\0]*$/);
  const notYearZero = /^(?!0000)/;
  const keySchemas: Record<string, z.ZodType<string | number>> = {
    date: z.iso.datetime().regex(notYearZero),
    day: z.iso.date().regex(notYearZero),
    number: z.int32(),
    text: anyText,
  };
  const place = z.tuple([keySchemas[keyType] ?? anyText, keySchemas[idType] ?? z.uuid()]);
  try {
    return place.parse(JSON.parse(Buffer.from(cursor, "base64url").toString()));
  } catch {
    throw invalidField("after", "input.cursor");
  }
}
