import { spawn } from "node:child_process";
import { once } from "node:events";
import { connect } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import getPort from "get-port";

export const host = "127.0.0.1";

let nextPort = 10_000 + (process.pid % 200) * 100;

/** Below the range that outgoing connections draw from, so that a server can have its port back after a restart. */
export const aPort = () => getPort({ host, port: Array.from({ length: 20 }, () => nextPort++) });

export const isListening = (port) =>
  new Promise((resolve) => {
    const socket = connect(port, host, () => resolve(Boolean(socket.destroy())));
    socket.on("error", () => resolve(false));
  });

export async function waitUntil(what, check, seconds = 120) {
  for (const deadline = Date.now() + seconds * 1000; !(await check()); await sleep(100))
    if (Date.now() > deadline) throw new Error(`Waited ${seconds} s in vain for ${what}.`);
}

const running = new Set();
process.once("exit", () => running.forEach((child) => child.kill("SIGKILL")));

/** A program that can be ended and started again, and that does not outlive this process. */
export class Program {
  output = "";
  /** How often it ended without being told to. */
  crashes = 0;

  constructor(name, [command, ...commandArguments], { env = process.env, cwd = undefined, isReady }) {
    Object.assign(this, { name, command, commandArguments, env, cwd, isReady });
  }

  async start() {
    const child = (this.child = spawn(this.command, this.commandArguments, { env: this.env, cwd: this.cwd }));
    running.add(child);
    this.isWanted = true;
    for (const stream of [child.stdout, child.stderr]) stream.on("data", (chunk) => (this.output += chunk));
    this.ended = once(child, "close").finally(() => {
      running.delete(child);
      if (this.isWanted) this.crashes++;
    });

    await waitUntil(`${this.name} to start`, async () => {
      if (!running.has(child)) throw new Error(`${this.name} did not start:\n${this.output.slice(-3000)}`);
      return this.isReady();
    });
    return this;
  }

  /** Answers its exit code. */
  async stop(signal = "SIGKILL") {
    this.isWanted = false;
    this.child.kill(signal);
    return (await this.ended)[0];
  }
}
