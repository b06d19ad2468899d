import { Readable } from "node:stream";
import { pipeline } from "node:stream/promises";
import { connect, type Pool } from "~db/client.server";
import { createSchemaAt, migrateQueue, newestSchemaVersion } from "~db/migrate.server";
import { fileStorageOf } from "../files/places.server";
import { StartupError, type Settings } from "../settings.server";
import type { Entry } from "./archive.server";
import { format, manifest, type Manifest } from "./manifest";

type Client = Pool["$client"];

interface Backup {
  manifest: Manifest;
  secret: string;
  fileCount: number;
}

/** Reads a backup to its seal, and changes nothing. */
export async function verifyBackup(entries: AsyncIterable<Entry>, migrationsFolder: string): Promise<Backup> {
  const texts = new Map<string, string>();
  let fileCount = 0;
  for await (const { name, content } of entries) {
    if (name.startsWith("files/")) fileCount++;
    else if (!name.includes("/")) texts.set(name, content.toString());
  }

  const { data } = manifest.safeParse(JSON.parse(texts.get("manifest.json") ?? "{}"));
  if (!data || data.format > format || data.schemaVersion > newestSchemaVersion(migrationsFolder))
    throw new StartupError(
      "The backup was taken by a newer Trámite than this one. Upgrade, and restore it then.",
    );
  return { manifest: data, secret: texts.get("secret") ?? "", fileCount };
}

/**
 * Replaces the database with a backup's, in one transaction, at the version that it was taken in. The files go in
 * first, beside any that are there, so a restore that fails leaves the installation as it was.
 */
export async function loadBackup(
  settings: Settings,
  { schemaVersion, tables, sequences }: Manifest,
  entries: AsyncIterable<Entry>,
  migrationsFolder: string,
): Promise<void> {
  const { databaseUrl = "" } = settings;
  const storage = fileStorageOf(settings);
  await migrateQueue(databaseUrl);

  const db = connect(databaseUrl, 1);
  const sql = db.$client;
  try {
    await sql`set idle_in_transaction_session_timeout = 0`;
    await sql`begin`;
    await sql`select pg_advisory_xact_lock(hashtext('tramite.migrate'))`;
    await sql`drop schema if exists public, drizzle cascade`;
    await sql`create schema public`;
    await sql`delete from graphile_worker._private_jobs`;
    await createSchemaAt(db, migrationsFolder, schemaVersion);
    const restoreRules = await suspendRules(sql, Object.keys(tables));

    for await (const { name, content } of entries) {
      const [folder, item = ""] = name.split("/");
      if (folder === "tables") await loadRows(sql, item, tables[item] ?? [], content);
      else if (folder === "jobs") await loadJobs(sql, content.toString());
      else if (folder === "files" && /^[\w-]+$/.test(item)) await storage.put(item, Readable.from([content]));
    }

    for (const [name, value] of Object.entries(sequences))
      await sql`select setval(quote_ident(${name}), ${value})`;
    await restoreRules();
    await sql`commit`;
    await sql`analyze`;
  } finally {
    await sql.end({ timeout: 0 });
  }
}

/**
 * Empties the tables, and lets rows go into them in any order, with no more rights than their owner's. Adding the
 * foreign keys again checks every row.
 */
async function suspendRules(sql: Client, tables: string[]): Promise<() => Promise<void>> {
  const keys = await sql<{ owner: string; name: string; definition: string }[]>`
    select relname as owner, conname as name, pg_get_constraintdef(pg_constraint.oid) as definition
    from pg_constraint join pg_class on pg_class.oid = conrelid
    where contype = 'f' and connamespace = 'public'::regnamespace`;
  await sql`set constraints all immediate`;
  for (const { owner, name } of keys) await sql`alter table ${sql(owner)} drop constraint ${sql(name)}`;
  for (const table of tables) await sql`alter table ${sql(table)} disable trigger user`;
  await sql`truncate ${sql(tables)}`;

  return async function restoreRules() {
    for (const table of tables) await sql`alter table ${sql(table)} enable trigger user`;
    for (const { owner, name, definition } of keys)
      await sql`alter table ${sql(owner)} add constraint ${sql(name)} ${sql.unsafe(definition)}`;
  };
}

async function loadRows(sql: Client, table: string, columns: string[], rows: Buffer): Promise<void> {
  await pipeline([rows], await sql`copy ${sql(table)} (${sql(columns)}) from stdin`.writable());
}

async function loadJobs(sql: Client, jobs: string): Promise<void> {
  const added = await sql<{ id: string; attempts: number; last_error: string | null }[]>`
    select job.id, given.attempts, given.last_error
    from json_to_recordset(${jobs}::text::json)
      as given (identifier text, payload json, key text, run_at timestamptz, attempts int, last_error text),
      graphile_worker.add_job(given.identifier, given.payload, run_at => given.run_at, job_key => given.key) as job`;
  for (const { id, attempts, last_error: lastError } of added) {
    if (!lastError) continue;
    await sql`update graphile_worker._private_jobs set attempts = ${attempts}, last_error = ${lastError} where id = ${id}`;
  }
}
