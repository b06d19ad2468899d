import { join } from "node:path";
import { fileURLToPath } from "node:url";

/** As seen from `build/processes`, where this code runs. */
export const packageRoot = fileURLToPath(new URL("../..", import.meta.url));

export const migrationsFolder = join(packageRoot, "db", "migrations");

export type ProcessName = "web" | "realtime" | "worker";

export const scriptOf = (name: ProcessName): string => join(packageRoot, "build", "processes", `${name}.js`);
