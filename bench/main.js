/** `npm run bench` runs every part, and `npm run bench -- spreadsheets` only those named. */
import { cpus } from "node:os";
import { benchChats } from "./chats.js";
import { withInstallation } from "./installation.js";
import { benchReconnect } from "./reconnect.js";
import { benchSpreadsheets } from "./spreadsheets.js";

const parts = new Map([
  ["spreadsheets", benchSpreadsheets],
  ["chats", benchChats],
  ["reconnect", benchReconnect],
]);

const named = process.argv.slice(2);
const unknown = named.filter((name) => !parts.has(name));
if (unknown.length > 0) {
  console.error(
    `There is no part called ${unknown.join(" or ")}. The parts are: ${[...parts.keys()].join(", ")}.`,
  );
  process.exit(1);
}

console.log(`${cpus().length} × ${cpus()[0]?.model}, Node ${process.version}`);
for (const [name, bench] of parts) {
  if (named.length === 0 || named.includes(name)) await withInstallation(bench);
}
