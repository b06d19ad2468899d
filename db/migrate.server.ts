import { sql } from "drizzle-orm";
import { migrate as applyMigrations } from "drizzle-orm/postgres-js/migrator";
import { Logger, runMigrations as migrateQueue } from "graphile-worker";
import { connect } from "./client.server";

export async function migrate(databaseUrl: string, migrationsFolder: string): Promise<void> {
  const db = connect(databaseUrl, 1);
  try {
    // Drizzle takes no lock of its own. This one lasts as long as the single connection.
    await db.execute(sql`select pg_advisory_lock(hashtext('tramite.migrate'))`);
    await applyMigrations(db, { migrationsFolder });
    await migrateQueue({ connectionString: databaseUrl, logger: new Logger(() => () => undefined) });
  } finally {
    await db.$client.end();
  }
}
