/** Runs Schemathesis on the demo's OpenAPI document, as its administrator, and fails on any 5xx or logged error. */
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { buildIfNeeded, installIfNeeded, root } from "./checkout.js";
import { requireSchemathesis } from "./programs.js";

installIfNeeded();
buildIfNeeded();
const schemathesis = requireSchemathesis();
const { default: getPort } = await import("get-port");

const folder = mkdtempSync(join(tmpdir(), "tramite-fuzz-"));
const [PORT, REALTIME_PORT] = [`${await getPort()}`, `${await getPort()}`];
const origin = `http://127.0.0.1:${PORT}`;
// With no worker, no address that the fuzzer invents is ever fetched or written to.
const settings = {
  PORT,
  REALTIME_PORT,
  DATA_DIR: join(folder, "data"),
  RUN_WORKER: "false",
  LOG_LEVEL: "warn",
};
const demo = spawn(process.execPath, ["bin/tramite.js", "start", "--demo"], {
  cwd: root,
  env: { NODE_ENV: "production", PATH: process.env.PATH, ...settings },
  stdio: ["ignore", "pipe", "inherit"],
});
let output = "";
demo.stdout.on("data", (chunk) => (output += chunk));

/**
 * @template Answer
 * @param {string} path
 * @param {RequestInit} init
 * @returns {Promise<Answer>}
 */
const ask = async (path, init) => /** @type {Answer} */ (await (await fetch(origin + path, init)).json());

async function signIn() {
  const body = new URLSearchParams({ email: "admin@demo.test", password: "tramite-demo-password" });
  /** @type {{ accessToken: string }} */
  const { accessToken } = await ask("/api/auth/sign-in", { method: "POST", body });
  return `Bearer ${accessToken}`;
}

/** Random ids only ever get a 404, so the second pass is given those of a real case. */
async function findRealIds() {
  const init = { headers: { Authorization: await signIn() } };
  /** @type {{ content: { id: string }[] }} */
  const contacts = await ask("/api/v1/admin/contacts?q=customer@demo.test", init);
  const contactId = contacts.content[0]?.id;
  /** @type {{ content: { id: string }[] }} */
  const proceedings = await ask(`/api/v1/admin/proceedings?contactId=${contactId}`, init);
  const proceedingId = proceedings.content[0]?.id;
  /** @type {{ id: string, chat: { id: string }, documents: { id: string }[] }[]} */
  const [step] = await ask(`/api/v1/admin/proceedings/${proceedingId}/steps`, init);
  const ids = { contactId, proceedingId, stepId: step?.id, documentId: step?.documents[0]?.id };
  const owners = { contacts: contactId, proceedings: proceedingId, chats: step?.chat.id };
  return [
    "[parameters]",
    ...Object.entries(ids).map(([name, id]) => `"path.${name}" = "${id}"`),
    ...Object.entries(owners).map(
      ([owner, id]) =>
        `[[operations]]\ninclude-path-regex = '/${owner}/\\{id\\}'\nparameters = { "path.id" = "${id}" }`,
    ),
  ].join("\n");
}

/** @param {string} configuration @param {string[]} filters */
async function fuzz(configuration, ...filters) {
  writeFileSync(join(folder, "schemathesis.toml"), configuration);
  const options = [
    "--checks=not_a_server_error",
    "--phases=coverage,fuzzing",
    "--seed=18",
    "--max-examples=25",
    "--warnings=off",
  ];
  const header = `--header=Authorization: ${await signIn()}`;
  const commandLine = [
    "run",
    `${origin}/api/openapi.json`,
    ...options,
    "--suppress-health-check=all",
    header,
    ...filters,
  ];
  const fuzzer = spawn(schemathesis, [...commandLine, ...process.argv.slice(2)], {
    cwd: folder,
    stdio: "inherit",
  });
  await once(fuzzer, "exit");
  if (fuzzer.exitCode !== 0) process.exitCode = 1;
}

try {
  while (!output.includes("is running at"))
    await once(demo.stdout, "data", { signal: AbortSignal.timeout(300_000) });
  const withRealIds = await findRealIds();
  // These end the session that the others need, so they go by themselves.
  const ending = "/api/auth/(sign-out|lock-session)";
  await fuzz(withRealIds, "--include-path-regex=\\{", "--exclude-method=DELETE");
  await fuzz("", `--exclude-path-regex=${ending}`);
  await fuzz("", `--include-path-regex=${ending}`);
} finally {
  if (demo.kill()) await once(demo, "close");
  rmSync(folder, { recursive: true });
}

const errors = output.split("\n").filter((line) => /"level":"(error|warn)"/.test(line));
console.log([...new Set(errors.map((line) => line.replace(/"time":"[^"]+"/, "")))].join("\n"));
console.log(`Errors in the log: ${errors.length}.`);
if (errors.length > 0) process.exitCode = 1;
