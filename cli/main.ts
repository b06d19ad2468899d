import { Command } from "commander";
import { description, version } from "../package.json";
import { runCommand } from "./run-command";

// Commands load on use, so that --help needs no setting to be right.
const commands = () => import("./commands");

const program = new Command("tramite").description(description).version(version);

program
  .command("start")
  .description("run everything: Postgres if none is set, migrations, web and realtime")
  .option("--demo", "load a demo firm, in a data folder of its own")
  .action(({ demo = false }: { demo?: boolean }) =>
    runCommand({ demo }, async (settings) => (await import("./start")).start(settings, { demo })),
  );

const processes = {
  web: "serve the pages and JSON calls, and run jobs unless RUN_WORKER is false",
  realtime: "serve STOMP over WebSocket",
  worker: "run jobs and event subscribers",
} as const;

for (const name of ["web", "realtime", "worker"] as const) {
  program
    .command(name)
    .description(processes[name])
    .action(() => runCommand({}, async (settings) => (await commands()).runAlone(name, settings)));
}

program
  .command("migrate")
  .description("bring the database up to date")
  .action(() => runCommand({}, async (settings) => (await commands()).migrateOnly(settings)));

program
  .command("recover [email]")
  .description("get a locked-out administrator back in")
  .option("--demo", "in the demo's data folder")
  .action((email: string | undefined, { demo }: { demo?: boolean }) =>
    runCommand({ demo }, async (settings) => (await import("./recover")).recover(settings, email)),
  );

await program.parseAsync();
