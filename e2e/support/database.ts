import { readFileSync } from "node:fs";
import { join } from "node:path";
import postgres from "postgres";

/** Lends a connection to the Postgres of a running installation. */
export async function withDatabase({ DATA_DIR }, use) {
  const read = (path) => readFileSync(join(DATA_DIR, path), "utf8").trim();
  const port = read("postgres/data/postmaster.pid").split("\n")[3];
  const sql = postgres(`postgres://tramite:${read("postgres-password")}@127.0.0.1:${port}/postgres`);
  try {
    return await use(sql);
  } finally {
    await sql.end();
  }
}
