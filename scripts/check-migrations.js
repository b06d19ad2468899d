/** drizzle-kit exits 0 on a collision, and drizzle skips a migration that is older than the last one applied. */
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { join, relative } from "node:path";
import { root, runInstalled } from "./checkout.js";

const folder = join(root, "db", "migrations");
runInstalled("drizzle-kit", "check");

const journal = readFileSync(join(folder, "meta", "_journal.json"), "utf8");
const times = [...journal.matchAll(/"when": (\d+)/g)].map(([, time]) => Number(time));
if (times.some((time, index) => time <= (times[index - 1] ?? 0))) {
  console.error(
    "The times in db/migrations/meta/_journal.json must rise. Generate the last migration again.",
  );
  process.exit(1);
}

const copy = mkdtempSync(join(root, "node_modules", ".migrations-"));
cpSync(folder, copy, { recursive: true });
const schema = ["--dialect", "postgresql", "--casing", "snake_case", "--schema", "./db/schema/*.ts"];
runInstalled("drizzle-kit", "generate", ...schema, "--out", relative(root, copy));
const isBehind = readdirSync(copy).length !== readdirSync(folder).length;
rmSync(copy, { recursive: true });
if (isBehind) {
  console.error("The schema has changes that no migration makes. Run `npm run migrations:generate`.");
  process.exit(1);
}
