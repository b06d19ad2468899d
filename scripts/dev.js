import { buildProcesses, endWithParent, installIfNeeded, runBuilt } from "./checkout.js";

endWithParent();
installIfNeeded();
buildProcesses();
await runBuilt("develop");
