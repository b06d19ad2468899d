import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { freePorts, runTramite } from "./command";
import { copyDataFolder } from "./data-folders";

export { runTramite };

const newFolder = () => mkdtempSync(join(tmpdir(), "tramite-e2e-"));

export const freshSettings = async () => ({ DATA_DIR: newFolder(), ...(await freePorts()) });

/** The body of a fixture: a new installation on its own Postgres, which must log no error while it is used. */
export async function withInstallation(commandLine, readyWhen, use, moreSettings = {}) {
  const folder = newFolder();
  await copyDataFolder(commandLine.includes("--demo") ? "demo" : "empty", folder);
  // Ports are drawn last, as another process could take them while the demo loads.
  const settings = { DATA_DIR: folder, ...(await freePorts()), ...moreSettings };
  const run = runTramite(commandLine, settings);
  try {
    const ready = await run.waitFor(readyWhen);
    await use({ url: `http://127.0.0.1:${settings.PORT}`, ready, run, settings });
  } finally {
    await run.stop();
    rmSync(folder, { recursive: true, force: true });
  }
  run.expectNoErrors();
}
