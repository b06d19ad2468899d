import { sql, type SQL, type SQLWrapper } from "drizzle-orm";
import { PgDialect } from "drizzle-orm/pg-core";
import type { Database } from "./client.server";

interface Prepared<Rows> {
  execute(values: Record<string, unknown>): Promise<Rows>;
}

/** Where drizzle keeps the pool or the transaction's connection. */
const clientOf = (db: Database): unknown => (db._.session as unknown as { client: unknown }).client;

/**
 * A query that nearly every request makes. Drizzle builds it once, and each connection keeps its plan. Its values are
 * `sql.placeholder`s, and it must look up by key, so that one plan suits them all.
 */
export function defineStatement<Rows>(build: (db: Database) => { prepare(name: string): Prepared<Rows> }) {
  let prepared: Prepared<Rows> | undefined;

  return function run(db: Database, values: Record<string, unknown> = {}): Promise<Rows> {
    prepared ??= build(db).prepare("kept");
    // Drizzle ties it to the connection that it was built on, and offers no way to run it in a later transaction.
    const onThisConnection = Object.create(prepared, { client: { value: clientOf(db) } }) as Prepared<Rows>;
    return onThisConnection.execute(values);
  };
}

type Answering<Row> = { execute: Row[]; all: unknown; values: unknown };

const dialect = new PgDialect({ casing: "snake_case" });

/** The same for SQL that no builder can say. */
export const defineRawStatement = <Row>(query: SQL) =>
  defineStatement((db) => ({
    prepare: (name) =>
      db._.session.prepareQuery<Answering<Row>>(dialect.sqlToQuery(query), undefined, name, false),
  }));

interface Selection<Row> extends SQLWrapper {
  _: { selectedFields: object; result: Row[] };
}

const hole = "/* ids */";

/** The ids as a table to join, and the place of each. */
const page = {
  rows: sql.raw(`unnest(array(select id from (${hole}) as found)) with ordinality as page (id, place)`),
  id: sql`page.id`,
  place: sql`page.place`,
};

/**
 * Turns a query of ids into whole rows, in one round trip. Only that query is built for each request. `build` must
 * take no parameter, and its columns need no decoding, since drizzle is slower to shape rows than Postgres to find them.
 */
export function defineFilling<Row>(build: (ids: typeof page) => Selection<Row>) {
  const selection = build(page);
  const [before, after] = dialect.sqlToQuery(selection.getSQL()).sql.split(hole);
  const keys = Object.keys(selection._.selectedFields);

  function toRow(values: unknown[]): Row {
    const row: Record<string, unknown> = {};
    keys.forEach((key, index) => (row[key] = values[index]));
    return row as Row;
  }

  return function fill(db: Database, ids: SQLWrapper, { keepsPlan }: { keepsPlan: boolean }): Promise<Row[]> {
    const inner = dialect.sqlToQuery(ids.getSQL());
    const query = { ...inner, sql: `${before}${inner.sql}${after}` };
    return db._.session
      .prepareQuery<Answering<Row>>(query, undefined, keepsPlan ? "kept" : undefined, true, (rows) =>
        rows.map(toRow),
      )
      .execute();
  };
}
