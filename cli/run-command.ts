import { existsSync } from "node:fs";
import { readSettings, StartupError, type Settings } from "~/platform/settings.server";
import { StorageFailure } from "~/platform/storage/storage";

/** Reads the settings and runs a command. What the operator can mend is reported in one line. */
export async function runCommand(
  { demo = false }: { demo?: boolean },
  command: (settings: Settings) => Promise<void>,
): Promise<void> {
  try {
    if (existsSync(".env")) process.loadEnvFile();
    if (demo && !process.env.DATA_DIR) process.env.DATA_DIR = ".tramite/demo";
    if (!process.env.LOG_LEVEL) delete process.env.LOG_LEVEL;
    const settings = readSettings();
    await requireReadableSchedule(settings);
    await command(settings);
  } catch (error) {
    if (error instanceof StorageFailure)
      console.error(`tramite: The disk or the bucket failed: ${error.message}`);
    else if (error instanceof StartupError) console.error(`tramite: ${error.message}`);
    else throw error;
    process.exit(1);
  }
}

async function requireReadableSchedule({ backups: { schedule } }: Settings): Promise<void> {
  if (!schedule) return;
  const { parseCronItem } = await import("graphile-worker");
  try {
    parseCronItem({ task: "check", match: schedule });
  } catch {
    throw new StartupError("BACKUP_SCHEDULE must be a crontab time in UTC, such as 0 7 * * *.");
  }
}
