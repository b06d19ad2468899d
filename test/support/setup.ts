import { join } from "node:path";
import fc from "fast-check";
import postgres from "postgres";
import { beforeEach, inject } from "vitest";
import { createRuntime, getRuntime } from "~/platform/runtime.server";
import { readSettings } from "~/platform/settings.server";
import { clock } from "./clock";

fc.configureGlobal({ seed: 18, numRuns: 200 });

async function createWorkerRuntime() {
  const { clusterUrl, folder } = inject("cluster");
  const name = `worker_${process.pid}`;
  const sql = postgres(clusterUrl);
  await sql`create database ${sql(name)} template template`;
  await sql.end();

  const settings = readSettings({
    DATABASE_URL: clusterUrl.replace(/postgres$/, name),
    DATA_DIR: join(folder, name),
    SECRET: "a secret that is only for the tests",
  });
  return { ...createRuntime(settings), now: () => clock.now() };
}

globalThis.tramiteRuntime ??= await createWorkerRuntime();

beforeEach(() => clock.set("2026-03-10T15:00:00Z"));

// Deleting, unlike a rollback, lets a test see real commits, locks and NOTIFY. What the migrations
// put there goes too, so that a worker's first test starts as every other does.
beforeEach(async () => {
  await getRuntime().db.$client.unsafe(`do $$ declare name text; begin
    set local session_replication_role = replica;
    for name in select tablename from pg_tables where schemaname = 'public'
      and pg_relation_size(format('%I.%I', schemaname, tablename)) > 0 loop
      execute format('delete from %I', name);
    end loop;
    delete from graphile_worker._private_jobs;
    insert into firm default values;
  end $$`);
});
