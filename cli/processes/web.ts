import { format } from "node:util";
import { setFlagsFromString } from "node:v8";
import morgan from "morgan";
import { log } from "~/platform/log.server";
import { packageRoot } from "../package";

// Left alone, V8 lets the heap reach four times what is in use before it collects, as it would in any long export.
setFlagsFromString("--heap-growing-percent=30");

// remix-serve would log each query string, one-time tokens included. The app logs requests itself.
morgan.format("tiny", () => undefined);
// It also writes plain lines, and a bare `undefined` when it closes.
console.log = (...values: unknown[]) => log.info(format(...values));
console.error = (...values: unknown[]) => void (values[0] !== undefined && log.error(format(...values)));

// It finds the assets from the working directory, and takes the build as its one argument.
process.chdir(packageRoot);
process.argv[2] = "build/server/index.js";
await import("@remix-run/serve/dist/cli.js");
