import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { brokerUrlAt, startArtemis } from "./artemis";

const folder = mkdtempSync(join(tmpdir(), "tramite-artemis-"));
process.once("exit", () => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => process.exit());

const { port } = await startArtemis(folder);
console.log(`Artemis is running until Ctrl-C.\n  BROKER_URL=${brokerUrlAt(port)}`);
