/** A new installation on loopback, run by the package's own command, with its administrator signed in. */
import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";
import getPort from "get-port";
import postgres from "postgres";

const host = "127.0.0.1";
const startLimit = 900_000;
const password = "a phrase for benchmarks only";

export class Installation {
  cookie = "";
  output = "";
  /** @type {import("node:child_process").ChildProcess | undefined} */
  command;

  /** @param {Record<"DATA_DIR" | "PORT" | "REALTIME_PORT", string>} settings */
  constructor(settings) {
    this.settings = settings;
    this.url = `http://${host}:${settings.PORT}`;
  }

  /** @param {Record<string, string>} [moreSettings] @param {string[]} flags */
  async start(moreSettings, flags = []) {
    /** @type {NodeJS.ProcessEnv} */
    const env = {
      NODE_ENV: "production",
      PATH: process.env.PATH,
      HOST: host,
      LOG_LEVEL: "warn",
      ...this.settings,
      ...moreSettings,
    };
    this.command = spawn(process.execPath, ["bin/tramite.js", "start", ...flags], {
      env,
      stdio: ["ignore", "pipe", "inherit"],
    });
    this.command.stdout?.on("data", (chunk) => (this.output += chunk));
    await this.waitUntil(() => this.request("/readyz").then(Boolean, () => false));
  }

  /** @param {() => boolean | Promise<boolean>} isReady */
  async waitUntil(isReady, milliseconds = startLimit) {
    const deadline = Date.now() + milliseconds;
    while (!(await isReady())) {
      if (this.command?.exitCode !== null || Date.now() > deadline)
        throw new Error(`It ended, or took too long.\n${this.output}`);
      await sleep(200);
    }
  }

  async stop() {
    if (this.command?.exitCode === null && this.command.kill()) await once(this.command, "close");
  }

  async waitForWorker() {
    await this.withDatabase((sql) =>
      this.waitUntil(async () => (await sql`select from pending_events limit 1`).count === 0),
    );
  }

  async setUp() {
    const findLink = () => /\/setup\?token=\S+(?=\n)/.exec(this.output)?.[0] ?? "";
    await this.waitUntil(() => findLink() !== "");
    const fields = { companyName: "Bench", firstName: "Ana", email: "administrator@example.test" };
    await this.enterThrough(findLink(), fields);
  }

  /**
   * Sends a form that signs someone in. Later requests are theirs.
   * @param {string} path
   * @param {Record<string, string>} fields
   */
  async enterThrough(path, fields) {
    this.cookie = "";
    const { headers } = await this.request(path, new URLSearchParams({ ...fields, password }));
    this.cookie = headers
      .getSetCookie()
      .map((cookie) => cookie.split(";")[0])
      .join("; ");
  }

  /**
   * Answers the header with which that person's requests are signed in.
   * @param {"administrator" | "supervisor" | "adviser" | "newcomer"} who
   */
  async signIn(who) {
    const body = new Blob([JSON.stringify({ email: `${who}@example.test`, password })], {
      type: "application/json",
    });
    const response = await this.request("/api/auth/sign-in", body);
    const { accessToken } = /** @type {{ accessToken: string }} */ (await response.json());
    return { authorization: `Bearer ${accessToken}` };
  }

  get databaseUrl() {
    const read = (/** @type {string} */ name) => readFileSync(join(this.settings.DATA_DIR, name), "utf8");
    const port = read("postgres/data/postmaster.pid").split("\n")[3];
    return `postgres://tramite:${read("postgres-password")}@${host}:${port}/postgres`;
  }

  /**
   * @template Result
   * @param {(sql: postgres.Sql) => Promise<Result>} work
   */
  async withDatabase(work) {
    const sql = postgres(this.databaseUrl, { max: 1, max_lifetime: null, onnotice: () => undefined });
    return work(sql).finally(() => sql.end());
  }

  /**
   * A GET, or with a body a POST.
   * @param {string} path
   * @param {BodyInit} [body]
   */
  async request(path, body) {
    const response = await fetch(this.url + path, {
      method: body ? "POST" : "GET",
      body,
      headers: { Cookie: this.cookie, Origin: this.url },
      redirect: "manual",
      signal: AbortSignal.timeout(300_000),
    });
    if (response.status >= 400)
      throw new Error(`${path} answered ${response.status}: ${await response.text()}`);
    return response;
  }

  /**
   * A process's resident memory, and its processor time so far. The web process also runs the jobs.
   * @param {"web" | "realtime"} name
   */
  async usageOf(name) {
    const { stdout } = await promisify(execFile)("ps", ["-A", "-ww", "-o", "ppid=,rss=,time=,args="]);
    const ownLine = new RegExp(`^ *${this.command?.pid} +(\\d+) +(\\S+) .*\\b${name}\\.js`, "m");
    const [, kilobytes, time = ""] = ownLine.exec(stdout) ?? [];
    return {
      megabytes: Math.round((Number(kilobytes) * 1024) / 1e6),
      seconds: time.split(":").reduce((total, part) => total * 60 + Number(part), 0),
    };
  }
}

/** @param {string} folder */
export const anInstallation = async (folder) =>
  new Installation({
    DATA_DIR: folder,
    PORT: String(await getPort({ host })),
    REALTIME_PORT: String(await getPort({ host })),
  });

/**
 * @template Result
 * @param {(installation: Installation) => Promise<Result>} bench
 */
export async function withInstallation(bench, { isDemo = false } = {}) {
  const installation = await anInstallation(await mkdtemp(join(tmpdir(), "tramite-bench-")));
  try {
    await installation.start({}, isDemo ? ["--demo"] : []);
    if (!isDemo) await installation.setUp();
    return await bench(installation);
  } finally {
    await installation.stop();
    await rm(installation.settings.DATA_DIR, { recursive: true, force: true });
  }
}
