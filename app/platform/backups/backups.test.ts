import { Readable } from "node:stream";
import { buffer } from "node:stream/consumers";
import { readMigrationFiles } from "drizzle-orm/migrator";
import { expect, test } from "vitest";
import { createSchemaAt, migrate, migrateQueue, NewerDatabase } from "~db/migrate.server";
import { files } from "~db/schema/files";
import { sendMessage } from "~/features/chats/send-message.server";
import { aCase, aDocumentType, anUpload } from "../../../test/support/cases";
import { clock } from "../../../test/support/clock";
import { anEmptyInstallation, describeDatabase } from "../../../test/support/databases";
import { aFullFile, aFullFirm } from "../../../test/support/full-file";
import { anAdministrator, db } from "../../../test/support/people";
import { runQueuedJobs } from "../../../test/support/worker";
import { fileStorageOf } from "../files/places.server";
import { checkFiles } from "../files/verify.server";
import { getRuntime } from "../runtime.server";
import { readSettings } from "../settings.server";
import { unpackArchive } from "./archive.server";
import { loadBackup, verifyBackup } from "./restore.server";
import { takeBackup } from "./take.server";

const migrations = "db/migrations";
const { settings } = getRuntime();

/** `meanwhile` runs once the backup has its snapshot, and before it has read anything. */
async function backUp(from = settings, meanwhile = async () => {}) {
  let archive;
  const put = (_name, content) => meanwhile().then(async () => (archive = await buffer(content)));
  const report = await takeBackup(from, { put }, "backup");
  return { ...report, read: () => unpackArchive(Readable.from([archive], { objectMode: false })) };
}

async function restore({ read }) {
  const other = await anEmptyInstallation();
  const itsSettings = readSettings(other.variables);
  const { manifest, secret } = await verifyBackup(read(), migrations);
  await loadBackup(itsSettings, manifest, read(), migrations);
  await migrate(itsSettings.databaseUrl, migrations);
  const checked = await other.query((_sql, itsDb) => checkFiles(itsDb, fileStorageOf(itsSettings)));
  return { ...other, secret, checked };
}

const listJobs = async (sql) => [
  ...(await sql`
    select identifier, payload::jsonb, key, last_error, date_trunc('second', run_at)::text
    from graphile_worker._private_jobs as job join graphile_worker._private_tasks as task on task.id = task_id order by job.id`),
];

test("a restore has every row, job and file as they were at the backup's start, whatever happened during it", async () => {
  const firm = await aFullFirm();
  await aFullFile(firm, "Ximena", { city: "Tab\there, \\N and \\. too" });
  const { customer, chatId } = await aCase();
  const names = { en: "Visa" };
  const typeId = await aDocumentType(firm.admin, { names, sample: await anUpload() });
  await db.$client`update graphile_worker._private_jobs set last_error = 'Failed', run_at = now() + '1 day'`;
  const before = {
    rows: await describeDatabase(db.$client),
    jobs: await listJobs(db.$client),
    files: await db.$count(files),
  };

  const backup = await backUp(settings, async () => {
    await sendMessage(customer, { chatId, value: "Later" });
    await aDocumentType(firm.admin, { typeId, names, sample: await anUpload() });
    // The queue reads the real clock, and the old sample's removal is put off by a minute of this one.
    clock.set(new Date());
    await runQueuedJobs();
  });
  const { query, secret, checked } = await restore(backup);

  expect(await query(describeDatabase)).toEqual(before.rows);
  expect(before.jobs).not.toEqual([]);
  expect(await query(listJobs)).toEqual(before.jobs);
  expect([secret, checked]).toEqual([settings.secret, { sound: before.files, damaged: [] }]);
});

test("files that were already damaged are named, and the others are saved", async () => {
  const admin = await anAdministrator();
  const [gone, changed, sound] = [await anUpload(), await anUpload(), await anUpload()];
  for (const sample of [gone, changed, sound])
    await aDocumentType(admin, { names: { en: sample.bytes.storageKey }, sample });
  await fileStorageOf(settings).remove(gone.bytes.storageKey);
  await fileStorageOf(settings).put(changed.bytes.storageKey, Readable.from([Buffer.from("Other")]));

  const damaged = expect.arrayContaining([
    { storageKey: gone.bytes.storageKey, problem: "missing" },
    { storageKey: changed.bytes.storageKey, problem: "altered" },
  ]);
  expect(await checkFiles(db, getRuntime().files)).toEqual({ sound: 1, damaged });
  expect((await backUp()).files).toEqual({ sound: 1, damaged });
});

test("a backup whose connection is lost fails, and does not go on with another snapshot", async () => {
  const cut = () => db.$client`
    select pg_terminate_backend(pid, 5000) from pg_stat_activity
    where datname = current_database() and state = 'idle in transaction'`;
  await expect(backUp(settings, cut)).rejects.toThrow(/connection|savepoint|transaction/i);
});

test("a backup from an older release is restored and then migrated, and a newer one is refused", async () => {
  const old = await anEmptyInstallation();
  const itsSettings = readSettings(old.variables);
  await old.query(async (sql, itsDb) => {
    await createSchemaAt(
      itsDb,
      migrations,
      readMigrationFiles({ migrationsFolder: migrations })[3].folderMillis,
    );
    await sql`update firm set company_name = 'Rumbo Norte'`;
  });
  await migrateQueue(itsSettings.databaseUrl);

  const { query } = await restore(await backUp(itsSettings));
  expect(await query((sql) => sql`select company_name, apps_off from firm`)).toEqual([
    { company_name: "Rumbo Norte", apps_off: [] },
  ]);

  await old.query(
    (sql) => sql`insert into drizzle.__drizzle_migrations (hash, created_at) values ('later', 9e12)`,
  );
  await expect(migrate(itsSettings.databaseUrl, migrations)).rejects.toThrow(NewerDatabase);
  await expect(verifyBackup((await backUp(itsSettings)).read(), migrations)).rejects.toThrow("newer");
});
