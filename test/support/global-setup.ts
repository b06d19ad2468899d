import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import postgres from "postgres";
import { migrate } from "~db/migrate.server";
import { Cluster } from "../../cli/postgres/cluster";

/** Starts a Postgres for this run, and migrates the template that each worker clones. */
export default async function setUp(project) {
  const folder = mkdtempSync(join(tmpdir(), "tramite-test-"));
  const cluster = new Cluster(join(folder, "postgres"), "test");
  const clusterUrl = await cluster.start(["fsync=off", "max_connections=200"]);

  const sql = postgres(clusterUrl);
  await sql`create database template`;
  await sql.end();
  await migrate(clusterUrl.replace(/postgres$/, "template"), "db/migrations");
  project.provide("cluster", { clusterUrl, folder });

  return () => {
    cluster.stop();
    rmSync(folder, { recursive: true });
  };
}
