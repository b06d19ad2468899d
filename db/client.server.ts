import type { PgDatabase } from "drizzle-orm/pg-core";
import { drizzle, type PostgresJsQueryResultHKT } from "drizzle-orm/postgres-js";
import postgres from "postgres";

/** A pool or a transaction: whatever can run a query. */
export type Database = PgDatabase<PostgresJsQueryResultHKT>;
export type Transaction = Parameters<Parameters<Database["transaction"]>[0]>[0];
export type Pool = ReturnType<typeof connect>;

/** Without `querySeconds`, a query on a link that has gone silent waits for as long as TCP does. */
export function connect(url: string, connections = 10, { querySeconds = 0 } = {}) {
  const client = postgres(url, {
    max: connections,
    connect_timeout: 10,
    query_timeout: querySeconds,
    // The default backoff keeps queries failing for many seconds after Postgres is back.
    backoff: () => 0.5,
    onnotice: () => undefined,
    connection: {
      application_name: "tramite",
      // Compiling a query costs more than running any of ours.
      jit: "off",
      // So does starting workers for it, which also takes cores from other people's requests.
      max_parallel_workers_per_gather: 0,
      // A machine that freezes or is cut off must not keep its locks from the others.
      idle_in_transaction_session_timeout: 60_000,
    },
  });
  return drizzle(client, { casing: "snake_case" });
}

/** The row of a statement that always gives one, such as an INSERT or an aggregate. */
export function only<Row>([row]: Row[]): Row {
  if (row === undefined) throw new Error("The statement returned no row");
  return row;
}
