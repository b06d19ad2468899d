/** Writes the dump and the OpenAPI document of the package's version, from a Postgres of its own. */
import { mkdirSync, mkdtempSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Readable } from "node:stream";
import { buffer } from "node:stream/consumers";
import { gzipSync } from "node:zlib";
import { migrate } from "~db/migrate.server";
import { packArchive, unpackArchive } from "~/platform/backups/archive.server";
import { takeBackup } from "~/platform/backups/take.server";
import { createRuntime } from "~/platform/runtime.server";
import { readSettings } from "~/platform/settings.server";
import { Cluster } from "../../cli/postgres/cluster";
import { version } from "../../package.json";
import { clock } from "../support/clock";
import { describeCurrentCalls, pathsOf } from "./releases";

/** No migration reads the stored files, and they are most of a backup. */
async function* withoutFiles(archive) {
  for await (const entry of unpackArchive(Readable.from([archive], { objectMode: false })))
    if (!entry.name.startsWith("files/")) yield entry;
}

async function makeDump(settings) {
  await migrate(settings.databaseUrl, "db/migrations");
  // The factories name times of day, which the real clock may have passed.
  clock.set("2026-03-10T15:00:00Z");
  const runtime = (globalThis.tramiteRuntime = { ...createRuntime(settings), now: clock.now });
  try {
    // The tests' factories take the runtime as they are imported.
    const { fillTables } = await import("./fill-tables");
    const emptyTables = await fillTables(runtime);
    console.log(`Tables with no row: ${emptyTables.join(", ") || "none"}`);
  } finally {
    await runtime.db.$client.end();
  }

  let archive;
  await takeBackup(settings, { put: async (_name, content) => (archive = await buffer(content)) }, "dump");
  return buffer(packArchive(withoutFiles(archive)));
}

const folder = mkdtempSync(join(tmpdir(), "tramite-release-"));
const cluster = new Cluster(join(folder, "postgres"), "test");
try {
  const DATABASE_URL = await cluster.start(["fsync=off"]);
  const SECRET = "a secret that is only for the tests";
  const dump = await makeDump(readSettings({ DATABASE_URL, SECRET, DATA_DIR: join(folder, "data") }));

  const paths = pathsOf(version);
  mkdirSync(paths.folder, { recursive: true });
  writeFileSync(paths.dump, dump);
  writeFileSync(paths.openapi, gzipSync(JSON.stringify(describeCurrentCalls(), null, 2), { level: 9 }));
  for (const path of [paths.dump, paths.openapi])
    console.log(`${path}: ${Math.ceil(statSync(path).size / 1000)} kB`);
} finally {
  cluster.stop();
  rmSync(folder, { recursive: true });
}
