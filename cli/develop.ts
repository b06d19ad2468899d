import { join } from "node:path";
import { packageRoot } from "./package";
import { runCommand } from "./run-command";

/** `npm run dev`: the demo, with Vite's development server in the web process's place. */
await runCommand({ demo: true }, async (settings) => {
  const { start } = await import("./start");
  const vite = join(packageRoot, "node_modules", "vite", "bin", "vite.js");
  const web = [vite, "--host", settings.host, "--port", `${settings.port}`, "--clearScreen", "false"];
  await start(settings, { demo: true, web, mode: "development" });
});
