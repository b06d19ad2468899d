import { buildIfNeeded, installIfNeeded } from "./checkout.js";

installIfNeeded();
buildIfNeeded();
// It needs the packages, so it cannot be imported before they are there.
await import("../bench/main.js");
