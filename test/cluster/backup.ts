import { join } from "node:path";
import { connect } from "~db/client.server";
import { runCommand } from "../servers/tramite";

const passphrase = { BACKUP_PASSPHRASE: "a passphrase for the test backup" };

/** Rows that never change once written, so the live database still has each as it was at the backup. */
const lastingTables = ["messages", "files", "events", "event_log"];

export async function takeBackupUnderLoad({ folder, settings }, { acknowledged }) {
  const path = join(folder, "backup.tar.gz.age");
  const before = [...acknowledged];
  const { code, output } = await runCommand(["backup", path], { ...settings, ...passphrase });
  if (code !== 0) throw new Error(`The backup failed: ${output}`);
  return { path, before, meanwhile: acknowledged.length - before.length };
}

/** Restores it to another database and to a disk, and holds that against the live one. */
export async function checkRestore({ folder, settings, sql }, { path, before, meanwhile }, say) {
  await sql`create database restored`;
  const DATABASE_URL = settings.DATABASE_URL.replace(/postgres$/, "restored");
  // The command ends by reading every file against its hash.
  const { code, output } = await runCommand(["restore", path], {
    DATABASE_URL,
    DATA_DIR: join(folder, "restored"),
    ...passphrase,
  });
  if (code !== 0) return [`The restore failed: ${output}`];

  const restored = connect(DATABASE_URL, 1).$client;
  const problems = [];
  let rowCount = 0;
  for (const table of lastingTables) {
    const digests = async (client) =>
      (await client`select md5(each::text) from ${client(table)} as each`).map(({ md5 }) => md5);
    const [live, rows] = [new Set(await digests(sql)), await digests(restored)];
    rowCount += rows.length;
    if (rows.some((row) => !live.has(row)))
      problems.push(`The restored ${table} has rows that the live one does not.`);
  }

  const keys = new Set((await restored`select client_key from messages`).map((row) => row.client_key));
  if (before.some(({ clientKey }) => clientKey && !keys.has(clientKey)))
    problems.push("The backup lacks a write that was acknowledged before it began.");
  const torn =
    await restored`select from chats where last_seq <> (select count(*) from messages where chat_id = chats.id)`;
  if (torn.length > 0) problems.push("The backup's chats and messages are from different instants.");

  const [{ count: fileCount }] = await restored`select count(*) from files`;
  say(
    `A backup during which ${meanwhile} writes came was restored: ${rowCount} rows and ${fileCount} file hashes compared.`,
  );
  await restored.end();
  return problems;
}
