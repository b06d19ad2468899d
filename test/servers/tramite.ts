import { execFile } from "node:child_process";
import { host, Program } from "./program";

const environmentOf = (settings) => ({ PATH: process.env.PATH, ...settings });

/** Runs a command of the built package to its end. */
export const runCommand = (commandLine, settings) =>
  new Promise((resolve) => {
    execFile(
      process.execPath,
      ["bin/tramite.js", ...commandLine],
      { env: environmentOf(settings) },
      (error, out, errors) => resolve({ code: error?.code ?? 0, output: out + errors }),
    );
  });

/** `tramite web` or `tramite realtime`, not yet started, with its heap capped at 256 MB. */
export function aProcess(kind, settings, { name = kind, wrap = (commandLine) => commandLine } = {}) {
  const origin = `http://${host}:${kind === "web" ? settings.PORT : settings.REALTIME_PORT}`;
  const isReady = () =>
    fetch(`${origin}/readyz`).then(
      ({ ok }) => ok,
      () => false,
    );
  const commandLine = wrap([process.execPath, "--max-old-space-size=256", "bin/tramite.js", kind]);
  return Object.assign(new Program(name, commandLine, { env: environmentOf(settings), isReady }), {
    origin,
    socketUrl: `${origin.replace("http", "ws")}/ws`,
  });
}

/** Each sample by its name and labels, as they are written. */
export async function readMetrics(origin, token) {
  const response = await fetch(`${origin}/metrics`, { headers: { Authorization: `Bearer ${token}` } });
  const samples = (await response.text()).split("\n").filter((line) => line.startsWith("tramite_"));
  return Object.fromEntries(
    samples.map((line) => line.split(" ")).map(([name, value]) => [name.slice(8), Number(value)]),
  );
}
