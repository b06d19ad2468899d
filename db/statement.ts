import { sql, type SQL } from "drizzle-orm";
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

const dialect = new PgDialect({ casing: "snake_case" });

/** The same for SQL that no builder can say. */
export const defineRawStatement = <Row>(query: SQL) =>
  defineStatement((db) => ({
    prepare: (name) =>
      db._.session.prepareQuery<{ execute: Row[]; all: unknown; values: unknown }>(
        dialect.sqlToQuery(query),
        undefined,
        name,
        false,
      ),
  }));

/** For a statement's INSERT. The values go to Postgres as they are, so an instant must be text. */
export const placeholders = <Key extends string>(keys: readonly Key[]) =>
  Object.fromEntries(keys.map((key) => [key, sql`${sql.placeholder(key)}`])) as Record<Key, SQL>;
