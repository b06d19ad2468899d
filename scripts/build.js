import { build, buildIfNeeded } from "./checkout.js";

if (process.argv.includes("--if-needed")) buildIfNeeded();
else build();
