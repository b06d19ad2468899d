import { spawnSync } from "node:child_process";
import fs from "node:fs";
import { join } from "node:path";
import getPort from "get-port";
import { StartupError } from "~/platform/settings.server";
import { findBinaries } from "./binaries";

/** The defaults assume a spinning disk, and so read whole tables where an index would do. Buffers take memory only once used. */
const tuning = ["random_page_cost=1.1", "shared_buffers=512MB", "work_mem=16MB"];

const nobody = 65_534;

/** A Postgres cluster in a folder of its own, listening on loopback alone. */
export class Cluster {
  private readonly binaries: string;
  /** Postgres refuses to run as root, which containers and CI often are. */
  private readonly owner = process.getuid?.() === 0 ? { uid: nobody, gid: nobody } : null;

  constructor(
    private readonly folder: string,
    private readonly password: string,
  ) {
    const major = this.read("data/PG_VERSION");
    this.binaries = findBinaries(major ? Number(major) : undefined);
  }

  /** Creates the cluster and starts it, as far as either is needed, and answers its address. */
  async start(options: string[] = []): Promise<string> {
    if (!this.read("data/PG_VERSION")) this.create();
    if (!this.isRunning()) {
      const port = await getPort({ host: "127.0.0.1" });
      const settings = [
        `port=${port}`,
        "listen_addresses=127.0.0.1",
        "unix_socket_directories=",
        ...tuning,
        ...options,
      ];
      const flags = settings.map((setting) => `-c ${setting}`).join(" ");
      this.require("pg_ctl", [
        "start",
        "-D",
        this.inside("data"),
        "-l",
        this.inside("postgres.log"),
        "-o",
        flags,
      ]);
    }
    const port = this.read("data/postmaster.pid")?.split("\n")[3];
    return `postgres://tramite:${this.password}@127.0.0.1:${port}/postgres`;
  }

  /** After `immediate`, the next start recovers as it would from a crash. */
  stop(mode: "fast" | "immediate" = "fast"): void {
    this.run("pg_ctl", ["stop", "-D", this.inside("data"), "-m", mode]);
  }

  private isRunning(): boolean {
    return this.run("pg_ctl", ["status", "-D", this.inside("data")]).status === 0;
  }

  private create(): void {
    const [draft, passwordFile] = [join(this.folder, "draft"), join(this.folder, "password")];
    fs.rmSync(draft, { recursive: true, force: true });
    fs.mkdirSync(this.folder, { recursive: true, mode: 0o700 });
    fs.writeFileSync(passwordFile, this.password, { mode: 0o600 });
    if (this.owner) for (const path of [this.folder, passwordFile]) fs.chownSync(path, nobody, nobody);

    const access = ["-U", "tramite", "--auth=scram-sha-256", `--pwfile=${this.inside("password")}`];
    // Left to the environment, initdb can make a database in which "Ñ" is not the capital of "ñ".
    const language = ["-E", "UTF8", "--locale=C", "--locale-provider=icu", "--icu-locale=und"];
    this.require("initdb", ["-D", this.inside("draft"), ...access, ...language]);
    fs.rmSync(passwordFile);
    // Renamed last, so that an interrupted start leaves no half-made cluster.
    fs.renameSync(draft, join(this.folder, "data"));
  }

  private read(name: string): string | undefined {
    const path = join(this.folder, name);
    return fs.existsSync(path) ? fs.readFileSync(path, "utf8") : undefined;
  }

  /** Another user may be shut out of a parent folder, such as /root, so it comes in by an open descriptor. */
  private inside(name: string): string {
    return join(this.owner ? "/proc/self/fd/3" : this.folder, name);
  }

  private run(program: string, programArguments: string[]) {
    const descriptors = this.owner ? [fs.openSync(this.folder, "r")] : [];
    try {
      return spawnSync(join(this.binaries, program), programArguments, {
        ...this.owner,
        cwd: "/",
        stdio: ["ignore", "ignore", "pipe", ...descriptors],
        encoding: "utf8",
      });
    } finally {
      for (const descriptor of descriptors) fs.closeSync(descriptor);
    }
  }

  private require(program: string, programArguments: string[]): void {
    const { status, stderr, error } = this.run(program, programArguments);
    if (status === 0) return;
    const [cause] = (error?.message ?? stderr).trim().split("\n");
    throw new StartupError(`Postgres did not start (${cause}). Its files and its log are in ${this.folder}.`);
  }
}
