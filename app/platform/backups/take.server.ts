import type { Readable } from "node:stream";
import { connect, only, type Pool } from "~db/client.server";
import { getSchemaVersion } from "~db/migrate.server";
import { fileStorageOf } from "../files/places.server";
import { inspectFile, type FileReport } from "../files/verify.server";
import { StartupError, type Settings } from "../settings.server";
import type { Storage } from "../storage/storage";
import { packArchive, type Entry } from "./archive.server";
import { lockForBackup } from "./lock.server";
import { backupJobName, format, type Manifest } from "./manifest";

type Client = Pool["$client"];

const chunkBytes = 4 * 1024 * 1024;

/** Writes the database as it is at one instant, with the files that it then names and the secret. */
export async function takeBackup(settings: Settings, destination: Storage, name: string) {
  const { databaseUrl = "", secret = "" } = settings;
  // One connection, which holds the lock and the snapshot until it ends.
  const db = connect(databaseUrl, 1);
  const files: FileReport = { sound: 0, damaged: [] };
  let size = 0;

  async function* listEntries(contents: Manifest): AsyncIterable<Entry> {
    yield { name: "manifest.json", content: Buffer.from(JSON.stringify(contents)) };
    yield { name: "secret", content: Buffer.from(secret) };
    for (const [table, columns] of Object.entries(contents.tables))
      yield* dumpTable(db.$client, table, columns);
    yield* dumpQueue(db.$client);
    yield* dumpFiles(db.$client, fileStorageOf(settings), files);
  }

  async function* counted(chunks: AsyncIterable<Uint8Array>): AsyncIterable<Uint8Array> {
    for await (const chunk of chunks) {
      size += chunk.length;
      yield chunk;
    }
    // The driver would have carried on over a new connection, and so with another snapshot.
    await db.$client`release savepoint same_snapshot`;
  }

  try {
    const entries = listEntries(await openSnapshot(db));
    await destination.put(name, counted(packArchive(entries, settings.backups.passphrase)));
    return { size, files };
  } finally {
    await db.$client.end({ timeout: 0 });
  }
}

async function openSnapshot(db: Pool): Promise<Manifest> {
  const sql = db.$client;
  await lockForBackup(db);
  await sql`set idle_in_transaction_session_timeout = 0`;
  await sql`begin isolation level repeatable read, read only`;
  await sql`savepoint same_snapshot`;

  const schemaVersion = await getSchemaVersion(db);
  if (!schemaVersion) throw new StartupError("There is nothing to back up. Check DATA_DIR and DATABASE_URL.");
  const tables = await sql<{ name: string; columns: string[] }[]>`
    select relname as name, json_agg(attname order by attnum) as columns
    from pg_class join pg_attribute on attrelid = pg_class.oid
    where relnamespace = 'public'::regnamespace and relkind = 'r'
      and attnum > 0 and not attisdropped and attgenerated = ''
    group by relname order by relname`;
  // A migration that rewrote a table would show it as empty to this snapshot.
  await sql`lock table ${sql(tables.map(({ name }) => name))} in access share mode`;
  const sequences = await sql<{ name: string; value: string }[]>`
    select sequencename as name, last_value::text as value from pg_sequences
    where schemaname = 'public' and last_value is not null`;

  return {
    format,
    takenAt: new Date().toISOString(),
    schemaVersion,
    isDemo: only(await sql<{ is_demo: boolean }[]>`select is_demo from firm`).is_demo,
    tables: Object.fromEntries(tables.map(({ name, columns }) => [name, columns])),
    sequences: Object.fromEntries(sequences.map(({ name, value }) => [name, value])),
  };
}

/** In COPY's text format, cut between rows into entries that fit in memory. */
async function* dumpTable(sql: Client, table: string, columns: string[]): AsyncIterable<Entry> {
  const rows: Readable = await sql`copy ${sql(table)} (${sql(columns)}) to stdout`.readable();
  let held: Buffer[] = [];
  let heldBytes = 0;
  let part = 0;
  const release = (): Entry => ({ name: `tables/${table}/${++part}.tsv`, content: Buffer.concat(held) });

  for await (const chunk of rows as AsyncIterable<Buffer>) {
    held.push(chunk);
    heldBytes += chunk.length;
    if (heldBytes < chunkBytes || chunk.at(-1) !== "\n".charCodeAt(0)) continue;
    yield release();
    [held, heldBytes] = [[], 0];
  }
  if (heldBytes > 0) yield release();
}

/** As plain jobs, which any later version of the queue can take. */
async function* dumpQueue(sql: Client): AsyncIterable<Entry> {
  const batches = sql`
    select identifier, payload, key, run_at, attempts, last_error
    from graphile_worker._private_jobs as job join graphile_worker._private_tasks as task on task.id = job.task_id
    where identifier <> ${backupJobName} order by job.id`.cursor(1000);
  let part = 0;
  for await (const jobs of batches)
    yield { name: `jobs/${++part}.json`, content: Buffer.from(JSON.stringify(jobs)) };
}

/** A file that is already damaged is reported, and does not keep all the others from being saved. */
async function* dumpFiles(sql: Client, storage: Storage, report: FileReport): AsyncIterable<Entry> {
  const all = sql<
    { storageKey: string; sha256: string }[]
  >`select storage_key as "storageKey", sha256 from files`;
  for await (const batch of all.cursor(1000)) {
    for (const { storageKey, sha256 } of batch) {
      const { content, problem } = await inspectFile(storage, { storageKey, sha256 });
      if (content) yield { name: `files/${storageKey}`, content };
      if (problem) report.damaged.push({ storageKey, problem });
      else report.sound++;
    }
  }
}
