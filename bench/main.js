/** `npm run bench` runs every part, and `npm run bench -- spreadsheets` only those named. */
import { cpus } from "node:os";
import { benchCalls } from "./calls.js";
import { benchChats } from "./chats.js";
import { print } from "./figures.js";
import { withFirms } from "./firms.js";
import { withInstallation } from "./installation.js";
import { benchLive } from "./live.js";
import { benchMemory } from "./memory.js";
import { benchPhone } from "./phone.js";
import { benchReconnect } from "./reconnect.js";
import { benchScreens } from "./screens.js";
import { benchSearch } from "./search.js";
import { benchSpreadsheets } from "./spreadsheets.js";

/** @type {Record<string, () => Promise<import("./figures.js").Row[]>>} */
const parts = {
  phone: benchPhone,
  calls: () => withFirms(benchCalls),
  search: () => withFirms(benchSearch),
  screens: () => withFirms(benchScreens),
  live: () => withInstallation(benchLive),
  memory: () => withInstallation(benchMemory),
  spreadsheets: () => withInstallation(benchSpreadsheets),
  chats: () => withInstallation(benchChats),
  reconnect: () => withInstallation(benchReconnect),
};

const named = process.argv.slice(2);
const unknown = named.filter((name) => !Object.hasOwn(parts, name));
if (unknown.length > 0) {
  console.error(
    `There is no part called ${unknown.join(" or ")}. The parts are: ${Object.keys(parts).join(", ")}.`,
  );
  process.exit(1);
}

console.log(`${cpus().length} × ${cpus()[0]?.model}, Node ${process.version}`);
for (const [name, bench] of Object.entries(parts)) {
  if (named.length === 0 || named.includes(name)) print(name, await bench());
}
