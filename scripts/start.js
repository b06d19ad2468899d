import { buildIfNeeded, endWithParent, installIfNeeded, runBuilt } from "./checkout.js";

endWithParent();
installIfNeeded();
buildIfNeeded();
process.argv.splice(2, 0, "start");
await runBuilt("cli");
