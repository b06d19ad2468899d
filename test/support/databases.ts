import { randomUUID } from "node:crypto";
import { join } from "node:path";
import { inject, onTestFinished } from "vitest";
import { connect } from "~db/client.server";
import { db } from "./people";

/** Another installation's environment: an empty database on the same Postgres, and a folder. */
export async function anEmptyInstallation() {
  const { clusterUrl, folder } = inject("cluster");
  const name = `other_${randomUUID().slice(0, 8)}`;
  await db.$client`create database ${db.$client(name)}`;
  const variables = { DATABASE_URL: clusterUrl.replace(/postgres$/, name), DATA_DIR: join(folder, name) };

  async function query(work) {
    const other = connect(variables.DATABASE_URL, 1);
    return work(other.$client, other).finally(() => other.$client.end());
  }
  onTestFinished(() => db.$client`drop database ${db.$client(name)} with (force)`);
  return { variables, query };
}

/** Every row, sequence, constraint, index and trigger, in a form that two databases can be compared in. */
export async function describeDatabase(sql) {
  const description = {};
  for (const { tablename } of await sql`select tablename from pg_tables where schemaname = 'public'`)
    description[tablename] = [
      ...(await sql`select each::text from ${sql(tablename)} as each order by 1`.values()),
    ];

  const catalogues = await sql`
    select conname || pg_get_constraintdef(oid) from pg_constraint where connamespace = 'public'::regnamespace
    union all select indexdef from pg_indexes where schemaname = 'public'
    union all select tgname || tgenabled::text from pg_trigger where not tgisinternal
    union all select sequencename || last_value from pg_sequences where schemaname = 'public'
    union all select hash from drizzle.__drizzle_migrations
    order by 1`.values();
  return { ...description, catalogues: [...catalogues] };
}
