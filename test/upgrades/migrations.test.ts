import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { getSchemaVersion, migrate, newestSchemaVersion } from "~db/migrate.server";
import { loadBackup, verifyBackup } from "~/platform/backups/restore.server";
import { readSettings } from "~/platform/settings.server";
import { version } from "../../package.json";
import { anEmptyInstallation } from "../support/databases";
import { listReleases, readDump } from "./releases";

const migrations = "db/migrations";

/** For a table that a migration has reshaped on purpose: a query that gives its rows as the releases had them. */
const readBack = {};

/** A release's database, at the migration that it was dumped at. */
async function install(release) {
  const { variables, query } = await anEmptyInstallation();
  const { manifest } = await verifyBackup(readDump(release), migrations);
  await loadBackup(readSettings(variables), manifest, readDump(release), migrations);

  // The driver decodes a column by its type, and text shows a changed value whatever the type has become.
  async function readTable(sql, table, from = sql(table)) {
    const columns = sql(manifest.tables[table]);
    const rows =
      await sql`select kept::text from (select ${columns} from ${from} as source) as kept`.values();
    return rows.flat();
  }
  const before = await query(async (sql) => {
    const tables = {};
    for (const table of Object.keys(manifest.tables)) tables[table] = await readTable(sql, table);
    return tables;
  });

  /** A migration may add rows and columns. */
  const findLosses = () =>
    query(async (sql) => {
      const losses = [];
      for (const [table, rows] of Object.entries(before)) {
        try {
          const kept = new Set(
            await readTable(sql, table, readBack[table] && sql.unsafe(`(${readBack[table]})`)),
          );
          const lost = rows.filter((row) => !kept.has(row));
          if (lost.length > 0) losses.push(`${table}: ${lost.length} lost or changed, such as ${lost[0]}`);
        } catch (error) {
          losses.push(`${table}: ${error.message}`);
        }
      }
      return losses;
    });

  return { before, query, findLosses, upgrade: (folder) => migrate(variables.DATABASE_URL, folder) };
}

async function countDumpedRows(release) {
  const counts = {};
  for await (const { name, content } of readDump(release)) {
    const [folder, table] = name.split("/");
    if (folder === "tables") counts[table] = (counts[table] ?? 0) + content.toString().split("\n").length - 1;
  }
  return counts;
}

function withOneMoreMigration(statements) {
  const folder = mkdtempSync(join(tmpdir(), "tramite-migrations-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  cpSync(migrations, folder, { recursive: true });
  const journalPath = join(folder, "meta/_journal.json");
  const journal = JSON.parse(readFileSync(journalPath, "utf8"));
  journal.entries.push({ tag: "later", when: newestSchemaVersion(migrations) + 1, breakpoints: true });
  writeFileSync(journalPath, JSON.stringify(journal));
  writeFileSync(join(folder, "later.sql"), statements.join(";\n--> statement-breakpoint\n"));
  return folder;
}

test.each(listReleases())("the database of %s goes through every later migration whole", async (release) => {
  const { before, query, upgrade, findLosses } = await install(release);
  const filled = Object.entries(before).filter(([, rows]) => rows.length > 0);
  expect(Object.fromEntries(filled.map(([table, rows]) => [table, rows.length]))).toEqual(
    await countDumpedRows(release),
  );

  await upgrade(migrations);
  expect(await query((_sql, db) => getSchemaVersion(db))).toBe(newestSchemaVersion(migrations));
  expect(await findLosses()).toEqual([]);
});

test("a migration that loses a table, a column, a row or a value is caught, and one that adds is not", async () => {
  const { upgrade, findLosses } = await install(version);
  await upgrade(
    withOneMoreMigration([
      "drop table recovery_codes",
      "alter table deadlines drop column name",
      "delete from shortcuts",
      "update templates set name = left(name, 5)",
      "alter table contacts add column nickname text not null default ''",
      "insert into groups (id, name) values (gen_random_uuid(), 'Later')",
    ]),
  );
  expect(await findLosses()).toEqual([
    'deadlines: column "name" does not exist',
    'recovery_codes: relation "recovery_codes" does not exist',
    expect.stringMatching(/^shortcuts: \d+ lost or changed/),
    expect.stringMatching(/^templates: \d+ lost or changed/),
  ]);
});
