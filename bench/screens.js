/** Times staff screens at both sizes, in turns, and finds how much of any large table each one reads. */
import { setTimeout as sleep } from "node:timers/promises";
import { median, show } from "./figures.js";
import { sampleContacts } from "./keystrokes.js";
import { callAs } from "./load.js";

/** @typedef {import("./installation.js").Installation} Installation */

const turns = 7;

/** @type {{ name: string, path: string, isList?: boolean, allowed?: number }[]} */
const screens = [
  { name: "Today", path: "/admin/home" },
  { name: "A contact", path: "/admin/customers/{id}" },
  { name: "Customers", path: "/admin/customers", isList: true },
  { name: "Leads", path: "/admin/leads", isList: true },
  { name: "Proceedings", path: "/admin/proceedings", isList: true },
  { name: "Inbox", path: "/admin/chat", isList: true },
  { name: "Review queue", path: "/admin/documents", isList: true },
  { name: "Unread count", path: "/api/v1/chats/unread" },
  { name: "Global search", path: "/admin/search?query=maria+rojas", isList: true, allowed: 4 },
  { name: "Global search, two letters", path: "/admin/search?query=ma", isList: true, allowed: 4 },
  { name: "Board of leads", path: "/admin/leads/board" },
  { name: "Board of proceedings", path: "/admin/proceedings/board" },
  { name: "Project dashboard", path: "/dashboards/project" },
  { name: "Analytics dashboard", path: "/dashboards/analytics" },
  { name: "Finance dashboard", path: "/dashboards/finance" },
  { name: "Crypto dashboard", path: "/dashboards/crypto" },
];

const people = /** @type {const} */ ([
  ["administrator", "administrator"],
  ["adviser", "sees 1%"],
  ["newcomer", "sees nothing"],
]);

/** The rows read so far from each large table and index, as shares of its size. @param {Installation} firm */
const readShares = (firm) =>
  firm.withDatabase(async (sql) => {
    // A connection may keep its counts to itself for ten seconds, but publishes them when it ends.
    await sql`select pg_terminate_backend(pid) from pg_stat_activity where application_name = 'tramite'
      and state = 'idle' and query not ilike 'listen%'`;
    await sleep(300);
    /** @type {{ name: string, table: string, share: number }[]} */
    const rows = await sql`
      select part.relname as name, whole.relname as table, pg_stat_get_tuples_returned(part.oid) / whole.reltuples as share
      from pg_class as part left join pg_index on indexrelid = part.oid
      join pg_class as whole on whole.oid = coalesce(indrelid, part.oid)
      where whole.reltuples > 200000 and whole.relkind = 'r'`;
    return new Map(rows.map((row) => [row.name, row]));
  });

/** @param {Installation} firm @param {() => Promise<unknown>} work */
async function findMostRead(firm, work) {
  const before = await readShares(firm);
  await work();
  const read = [...(await readShares(firm)).values()].map(({ name, table, share }) => ({
    table,
    share: share - (before.get(name)?.share ?? 0),
  }));
  return read.reduce((most, each) => (each.share > most.share ? each : most));
}

/** @param {import("./firms.js").Firms} firms */
export async function benchScreens({ small, large }) {
  /** @type {import("./figures.js").Row[]} */
  const rows = [];
  for (const [who, label] of people) {
    /** @param {Installation} firm */
    async function timerOf(firm) {
      const [caller, [contact]] = [await callAs(firm, who), await sampleContacts(firm, "adviser")];
      return (/** @type {string} */ path) => caller.time({ path: path.replace("{id}", contact?.id ?? "") });
    }
    const [timeSmall, timeLarge] = [await timerOf(small), await timerOf(large)];

    for (const { name, path, isList, allowed = 2 } of screens) {
      if (who === "newcomer" && !isList) continue;
      const most = await findMostRead(large, () => timeLarge(path));
      const pairs = [];
      for (let turn = 0; turn <= turns; turn++)
        pairs.push({ atSmall: await timeSmall(path), atLarge: await timeLarge(path) });
      const atSmall = median(pairs.slice(1).map((pair) => pair.atSmall));
      const atLarge = median(pairs.slice(1).map((pair) => pair.atLarge));
      const reads = most.share < 0.01 ? "" : `; reads ${show(most.share * 100)}% of ${most.table}`;
      rows.push({
        work: `${name}, ${label}`,
        figure: `${show(atLarge / atSmall)}×: ${show(atLarge)} ms to ${show(atSmall)}${reads}`,
        target: `${allowed}×`,
        isMet: atLarge / atSmall <= allowed && most.share < 0.5,
      });
    }
  }
  return rows;
}
