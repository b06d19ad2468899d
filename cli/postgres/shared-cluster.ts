import { mkdirSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { lock } from "proper-lockfile";
import { readSecret } from "../secrets";
import { Cluster } from "./cluster";

/**
 * Starts the data folder's own Postgres, or joins it, and answers its address. Every process that uses it
 * leaves a file named by its id, and the last one to exit stops it.
 */
export async function joinPrivateCluster(dataDirectory: string): Promise<string> {
  const password = readSecret(dataDirectory, "postgres-password");
  const clients = join(dataDirectory, "postgres-clients");
  mkdirSync(clients, { recursive: true });

  const release = await lock(clients, {
    stale: 30_000,
    retries: { retries: 120, factor: 1, minTimeout: 500 },
  });
  try {
    const cluster = new Cluster(join(dataDirectory, "postgres"), password);
    writeFileSync(join(clients, `${process.pid}`), "");
    process.once("exit", () => {
      const gone = readdirSync(clients).filter((pid) => Number(pid) === process.pid || !isAlive(Number(pid)));
      for (const pid of gone) rmSync(join(clients, pid), { force: true });
      if (readdirSync(clients).length === 0) cluster.stop();
    });
    return await cluster.start();
  } finally {
    await release();
  }
}

function isAlive(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch {
    return false;
  }
}
