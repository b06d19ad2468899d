import { sql } from "drizzle-orm";
import { readMigrationFiles } from "drizzle-orm/migrator";
import { migrate as applyMigrations } from "drizzle-orm/postgres-js/migrator";
import { Logger, runMigrations } from "graphile-worker";
import { connect, only, type Database } from "./client.server";

export class NewerDatabase extends Error {}

/** The time of the last migration that a database has had, or 0. */
export async function getSchemaVersion(db: Database): Promise<number> {
  const { journal } = only(
    await db.execute(sql`select to_regclass('drizzle.__drizzle_migrations') as journal`),
  );
  if (!journal) return 0;
  return Number(only(await db.execute(sql`select max(created_at) from drizzle.__drizzle_migrations`)).max);
}

export const newestSchemaVersion = (migrationsFolder: string): number =>
  Math.max(...readMigrationFiles({ migrationsFolder }).map(({ folderMillis }) => folderMillis));

export const migrateQueue = (databaseUrl: string): Promise<void> =>
  runMigrations({ connectionString: databaseUrl, logger: new Logger(() => () => undefined) });

export async function migrate(databaseUrl: string, migrationsFolder: string): Promise<void> {
  const db = connect(databaseUrl, 1);
  try {
    // Drizzle takes no lock of its own. This one lasts as long as the single connection.
    await db.execute(sql`select pg_advisory_lock(hashtext('tramite.migrate'))`);
    if ((await getSchemaVersion(db)) > newestSchemaVersion(migrationsFolder)) throw new NewerDatabase();
    await applyMigrations(db, { migrationsFolder });
    await migrateQueue(databaseUrl);
  } finally {
    await db.$client.end();
  }
}

/** Builds an empty schema as it was at some version, for data from that time. `migrate` can go on from there. */
export async function createSchemaAt(db: Database, migrationsFolder: string, version: number): Promise<void> {
  await db.execute(sql`create schema drizzle`);
  await db.execute(
    sql`create table drizzle.__drizzle_migrations (id serial primary key, hash text not null, created_at bigint)`,
  );
  for (const { sql: statements, hash, folderMillis } of readMigrationFiles({ migrationsFolder })) {
    if (folderMillis > version) break;
    for (const statement of statements) await db.execute(sql.raw(statement));
    await db.execute(
      sql`insert into drizzle.__drizzle_migrations (hash, created_at) values (${hash}, ${folderMillis})`,
    );
  }
}
