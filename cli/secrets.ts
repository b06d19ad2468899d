import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { newSecret } from "~/access/sessions.server";
import { StartupError } from "~/platform/settings.server";

export function replaceSecret(dataDirectory: string, name: string, secret: string): void {
  mkdirSync(dataDirectory, { recursive: true, mode: 0o700 });
  writeFileSync(join(dataDirectory, name), secret, { mode: 0o600, flush: true });
}

/** A secret kept in the data folder, generated the first time it is asked for. */
export function readSecret(dataDirectory: string, name: string): string {
  const path = join(dataDirectory, name);
  try {
    mkdirSync(dataDirectory, { recursive: true, mode: 0o700 });
    if (!existsSync(path)) writeFileSync(path, newSecret(), { mode: 0o600, flag: "wx", flush: true });
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    // Another process that started at the same moment may have got there first.
    if (!existsSync(path))
      throw new StartupError(
        `DATA_DIR must be a folder this user can write, but ${dataDirectory} gave ${code}.`,
      );
  }
  return readFileSync(path, "utf8").trim();
}
