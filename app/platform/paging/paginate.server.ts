import { asc, Column, count, desc, is, sql, type SQL, type SQLWrapper } from "drizzle-orm";
import type { AnyPgColumn } from "drizzle-orm/pg-core";
import { z } from "zod";
import { only, type Database } from "~db/client.server";
import { withKeptPlan, type Preparable } from "~db/sql";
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
    limit(count: number): { offset(count: number): PromiseLike<Row[]> & Preparable<Row[]> };
  };
}

interface Listing<Row> {
  paging: Paging;
  /** The id breaks ties, so that no row is skipped or shown twice. The key is a column or some text, never null. */
  order: { key: AnyPgColumn | SQL<string>; id: AnyPgColumn | SQL<string>; descending: boolean };
  /** A row's values for those two columns. */
  placeOf: (row: Row) => [key: string | number | Date | null, id: string | number];
  /** The list's query, narrowed by a further condition. Postgres drops the columns that a count leaves unused. */
  select: (within: SQL) => Query<Row>;
  /** The same rows, where another wording is quicker to count. */
  counted?: () => Limitable;
  /** The page's rows and the one after them, where they have been found some other way. */
  found?: Row[];
  /** See `withKeptPlan`. */
  keepsPlans?: boolean;
}

/** Pages by cursor when one is given, and by number otherwise. With a cursor, the number is only a label. */
export async function paginate<Row>(db: Database, listing: Listing<Row>): Promise<Page<Row>> {
  const { paging, order } = listing;
  const size = paging.size ?? defaultSize;
  const number = paging.page ?? 0;
  const cursor = paging.before ?? paging.after;
  const backwards = Boolean(paging.before);
  const descending = order.descending !== backwards;

  function selectRows() {
    const query = listing
      .select(cursor ? beyond(order, cursor, descending) : sql`true`)
      .orderBy(...[order.key, order.id].map((column) => (descending ? desc(column) : asc(column))))
      .limit(size + 1)
      .offset(cursor ? 0 : number * size);
    return listing.keepsPlans ? withKeptPlan(query) : query;
  }
  const rows = listing.found ?? (await selectRows());

  const countedRows = Math.min(paging.countUpTo ?? Infinity, limits.countedRows);
  const isWhole = !cursor && number === 0 && rows.length <= size;
  const countRows = () =>
    isWhole ? rows.length : countUpTo(db, listing.counted?.() ?? listing.select(sql`true`), countedRows + 1);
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

export async function countUpTo(db: Database, query: Limitable, cap: number): Promise<number> {
  return only(await db.select({ total: count() }).from(sql`${query.limit(cap)} as matching`)).total;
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
  return { ...page, content: ids.flatMap((id) => rows.filter((row) => idOf(row) === id)) };
}

function beyond({ key, id }: Listing<never>["order"], cursor: string, descending: boolean): SQL {
  const [keyValue, idValue] = readCursor(cursor, typeOf(key), is(id, Column) ? id.dataType : "text");
  return sql`(${key}, ${id}) ${sql.raw(descending ? "<" : ">")} (${keyValue}, ${idValue})`;
}

function typeOf(key: Listing<never>["order"]["key"]): string {
  if (!is(key, Column)) return "string";
  return key.columnType === "PgDateString" ? "day" : key.dataType;
}

function readCursor(cursor: string, keyType: string, idType: string): [string | number, string | number] {
  const anyText = z.string().regex(/^[^\0]*$/);
  const keySchemas: Record<string, z.ZodType<string | number>> = {
    date: z.iso.datetime(),
    day: z.iso.date(),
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
