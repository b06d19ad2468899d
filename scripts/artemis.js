/** `npm run artemis`: a broker on loopback, as the tests configure it, until Ctrl-C. */
import { installIfNeeded, runInstalled } from "./checkout.js";

installIfNeeded();
runInstalled("vite-node", "--config", "vitest.config.ts", "test/servers/run-artemis.ts");
