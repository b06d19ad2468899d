import { existsSync } from "node:fs";
import { readSettings, StartupError, type Settings } from "~/platform/settings.server";

/** Reads the settings and runs a command. What the operator can mend is reported in one line. */
export async function runCommand(
  { demo = false }: { demo?: boolean },
  command: (settings: Settings) => Promise<void>,
): Promise<void> {
  try {
    if (existsSync(".env")) process.loadEnvFile();
    if (demo && !process.env.DATA_DIR) process.env.DATA_DIR = ".tramite/demo";
    if (!process.env.LOG_LEVEL) delete process.env.LOG_LEVEL;
    await command(readSettings());
  } catch (error) {
    if (!(error instanceof StartupError)) throw error;
    console.error(`tramite: ${error.message}`);
    process.exit(1);
  }
}
