/** A new installation on loopback, run by the package's own command, with its administrator signed in. */
import { execFile, spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";
import getPort from "get-port";

const host = "127.0.0.1";
const startLimit = 180_000;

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

  /** @param {Record<string, string>} [moreSettings] */
  async start(moreSettings) {
    /** @type {NodeJS.ProcessEnv} */
    const env = {
      NODE_ENV: "production",
      PATH: process.env.PATH,
      HOST: host,
      LOG_LEVEL: "warn",
      ...this.settings,
      ...moreSettings,
    };
    this.command = spawn(process.execPath, ["bin/tramite.js", "start"], {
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

  async setUp() {
    const findLink = () => /\/setup\?token=\S+(?=\n)/.exec(this.output)?.[0] ?? "";
    await this.waitUntil(() => findLink() !== "");
    const fields = {
      companyName: "Bench",
      firstName: "Ana",
      email: "ana@example.test",
      password: randomUUID(),
    };
    const { headers } = await this.request(findLink(), new URLSearchParams(fields));
    this.cookie = headers
      .getSetCookie()
      .map((cookie) => cookie.split(";")[0])
      .join("; ");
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

/** @param {(installation: Installation) => Promise<void>} bench */
export async function withInstallation(bench) {
  const installation = new Installation({
    DATA_DIR: await mkdtemp(join(tmpdir(), "tramite-bench-")),
    PORT: String(await getPort({ host })),
    REALTIME_PORT: String(await getPort({ host })),
  });
  try {
    await installation.start();
    await installation.setUp();
    await bench(installation);
  } finally {
    await installation.stop();
    await rm(installation.settings.DATA_DIR, { recursive: true, force: true });
  }
}
