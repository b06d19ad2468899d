/** Installations full of data. Seeding takes minutes, so each is kept in the temporary folder for the rest of the day. */
import { createHash } from "node:crypto";
import { readdirSync, readFileSync, rmSync, existsSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { anInstallation } from "./installation.js";
import { familyNames, givenNames } from "./seed/names.js";

/** @typedef {Record<"small" | "large", import("./installation.js").Installation>} Firms */

const scripts = readdirSync("bench/seed")
  .filter((name) => name.endsWith(".sql"))
  .map((name) => readFileSync(join("bench/seed", name), "utf8"));

/**
 * @param {import("postgres").Sql} sql
 * @param {number} size
 */
async function seed(sql, size) {
  const settings = {
    "bench.size": `${size}`,
    "bench.given": givenNames.join(" "),
    "bench.family": familyNames.join(" "),
    maintenance_work_mem: "512MB",
    work_mem: "256MB",
    // Loading is far quicker with no foreign key to check, and no index to keep.
    session_replication_role: "replica",
  };
  for (const [name, value] of Object.entries(settings))
    await sql`select set_config(${name}, ${value}, false)`;
  const indexes = await sql`
    select indexname, indexdef from pg_indexes where schemaname = 'public' and indexdef not like '%UNIQUE%'
      and tablename not in ('users', 'group_members')`;

  for (const { indexname } of indexes) await sql`drop index ${sql(indexname)}`;
  for (const script of scripts) await sql.unsafe(script);
  for (const { indexdef } of indexes) await sql.unsafe(String(indexdef));
  await sql`vacuum analyze`;
  await sql`checkpoint`;
}

/** @param {number} size */
export async function startFirm(size) {
  const folder = join(tmpdir(), `tramite-bench-${size}`);
  const stampFile = join(folder, "seeded");
  const stamp = createHash("sha256")
    .update(new Date().toDateString() + scripts.join())
    .digest("hex");
  const installation = await anInstallation(folder);

  if (!existsSync(stampFile) || readFileSync(stampFile, "utf8") !== stamp) {
    console.log(`Seeding ${size.toLocaleString("en")} contacts in ${folder}…`);
    rmSync(folder, { recursive: true, force: true });
    try {
      await installation.start({ RUN_WORKER: "false" });
      await installation.setUp();
      await installation.withDatabase((sql) => seed(sql, size));
    } finally {
      await installation.stop();
    }
    writeFileSync(stampFile, stamp);
  }
  await installation.start();
  return installation;
}

/**
 * @template Result
 * @param {(firms: Firms) => Promise<Result>} bench
 */
export async function withFirms(bench) {
  const small = await startFirm(100_000);
  try {
    const large = await startFirm(1_000_000);
    return await bench({ small, large }).finally(() => large.stop());
  } finally {
    await small.stop();
  }
}

/** Leaves the firm as it was seeded. @param {Firms["small"]} firm */
export async function forgetNewContacts(firm) {
  await firm.waitForWorker();
  await firm.withDatabase(async (sql) => {
    const added = sql`select id from contacts where name_key = 'nueva zapata'`;
    await sql`set session_replication_role = replica`;
    for (const table of ["events", "identities", "search_tokens"])
      await sql`delete from ${sql(table)} where contact_id in (${added})`;
    await sql`delete from contacts where id in (${added})`;
    await sql`vacuum (index_cleanup on) contacts, events, identities, search_tokens`;
  });
}
