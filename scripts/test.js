import { buildIfNeeded, installIfNeeded, runInstalled } from "./checkout.js";

installIfNeeded();
buildIfNeeded();
// This one needs the packages, so it cannot be imported before they are there.
const { installBrowserIfNeeded } = await import("./browser.js");
installBrowserIfNeeded();

runInstalled("vitest", "run");
runInstalled("playwright", "test");
