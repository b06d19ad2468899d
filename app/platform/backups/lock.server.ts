import { sql } from "drizzle-orm";
import { only, type Database } from "~db/client.server";

const key = sql`hashtext('tramite.backup')`;

/** Waits for any other backup, and lasts as long as the connection. */
export async function lockForBackup(connection: Database): Promise<void> {
  await connection.execute(sql`select pg_advisory_lock(${key})`);
}

export async function isBackupRunning(db: Database): Promise<boolean> {
  return !only(await db.execute(sql`select pg_try_advisory_xact_lock_shared(${key}) as free`)).free;
}
