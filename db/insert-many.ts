import { getTableColumns, getTableName, sql, type SQL } from "drizzle-orm";
import { toSnakeCase } from "drizzle-orm/casing";
import type { PgTable } from "drizzle-orm/pg-core";
import type { Transaction } from "./client.server";
import { defineRawStatement } from "./statement";

/** An INSERT of those columns, from the JSON in a placeholder. */
export function insertFromJson(table: PgTable, keys: string[], placeholder = "rows"): SQL {
  const columns = Object.entries(getTableColumns(table)).filter(([key]) => keys.includes(key));
  const names = columns.map(([key]) => sql.identifier(toSnakeCase(key)));
  const shape = columns.map(([key, column]) => sql`${sql.identifier(key)} ${sql.raw(column.getSQLType())}`);
  return sql`insert into ${table} (${sql.join(names, sql`, `)})
    select * from json_to_recordset(${sql.placeholder(placeholder)}::text::json) as given (${sql.join(shape, sql`, `)})`;
}

const statements = new Map<string, ReturnType<typeof defineRawStatement>>();

/**
 * Sends any number of rows as one JSON parameter, since drizzle takes longer to bind their values than Postgres
 * does to store them. Every row has the same keys, and brings any id that Postgres does not draw.
 */
export async function insertMany<Table extends PgTable>(
  tx: Transaction,
  table: Table,
  rows: Table["$inferInsert"][],
): Promise<void> {
  const [first] = rows;
  if (!first) return;

  const keys = Object.keys(first);
  const name = [getTableName(table), ...keys].join();
  const statement = statements.get(name) ?? defineRawStatement(insertFromJson(table, keys));
  statements.set(name, statement);
  await statement(tx, { rows: JSON.stringify(rows) });
}
