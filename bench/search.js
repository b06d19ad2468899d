/** What Postgres itself says that a search took, planning included, after each key. */
import { createReadStream, statSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { percentile, show } from "./figures.js";
import { keystrokesOf, queryFor, sampleContacts } from "./keystrokes.js";
import { callAs } from "./load.js";

/** @typedef {import("./installation.js").Installation} Installation */

/** @param {Installation} firm @param {number} milliseconds The least that is logged, or -1 for none. */
const logStatements = (firm, milliseconds) =>
  firm.withDatabase(async (sql) => {
    await sql.unsafe(`alter system set log_min_duration_statement = ${milliseconds}`);
    await sql`select pg_reload_conf()`;
  });

/** @param {string} log */
const timeSearches = (log) =>
  log
    .split("duration: ")
    .filter((entry) => /search_tokens|from "contacts"/.test(entry))
    .reduce((total, entry) => total + parseFloat(entry), 0);

/** @param {Installation} firm @param {"supervisor" | "adviser" | "newcomer"} who */
async function typeQueries(firm, who) {
  const caller = await callAs(firm, who);
  const log = join(firm.settings.DATA_DIR, "postgres/postgres.log");
  const typed = (await sampleContacts(firm, who)).slice(0, 25).map(queryFor).flatMap(keystrokesOf);
  const times = [];
  for (const query of typed) {
    const start = statSync(log).size;
    await caller.text({
      path: `/api/v1/admin/contacts/search?uncounted=true&q=${encodeURIComponent(query)}`,
    });
    times.push(timeSearches(await text(createReadStream(log, { start }))));
  }
  return times;
}

/** @param {import("./firms.js").Firms} firms */
export async function benchSearch({ small, large }) {
  /** @type {import("./figures.js").Row[]} */
  const rows = [];
  for (const [firm, size, target] of /** @type {const} */ ([
    [small, "100,000", 10],
    [large, "1,000,000", 30],
  ])) {
    await logStatements(firm, 0);
    try {
      for (const [who, sees] of /** @type {const} */ ([
        ["supervisor", "all"],
        ["adviser", "1%"],
        ["newcomer", "nothing"],
      ])) {
        // The first pass reads from disk what a server in use would have in memory.
        await typeQueries(firm, who);
        const times = await typeQueries(firm, who);
        const p95 = percentile(times, 0.95);
        rows.push({
          work: `Search SQL at ${size}, sees ${sees}, p95`,
          figure: `${show(p95)} ms (p50 ${show(percentile(times, 0.5))}, most ${show(Math.max(...times))})`,
          target: `${target} ms`,
          isMet: p95 <= target,
        });
      }
    } finally {
      await logStatements(firm, -1);
    }
  }
  return rows;
}
