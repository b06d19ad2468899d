import { Command } from "commander";
import { description, version } from "../package.json";
import type { RestoreOptions } from "./restore";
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

interface Flags extends RestoreOptions {
  demo?: boolean;
}

const onData = (name: string, summary: string): Command =>
  program.command(name).description(summary).option("--demo", "in the demo's data folder");

onData("recover [email]", "get a locked-out administrator back in").action(
  (email: string | undefined, flags: Flags) =>
    runCommand(flags, async (settings) => (await import("./recover")).recover(settings, email)),
);

onData("backup <file>", "write the database, files and secret to one archive, even while it runs").action(
  (file: string, flags: Flags) =>
    runCommand(flags, async (settings) => (await import("./backup")).backUp(settings, file)),
);

onData("restore <file>", "verify a backup, and load it into an empty installation")
  .option("--verify", "only verify it")
  .option("--overwrite", "replace the data that is there")
  .option("--stored", "FILE is the name of a scheduled backup, or `latest`")
  .action((file: string, flags: Flags) =>
    runCommand(flags, async (settings) => (await import("./restore")).restore(settings, file, flags)),
  );

onData("check-files", "check that every stored file is present and matches its hash").action((flags: Flags) =>
  runCommand(flags, async (settings) => (await import("./files")).checkStoredFiles(settings)),
);

onData("move-files", "move the files on disk to the bucket at S3_URL").action((flags: Flags) =>
  runCommand(flags, async (settings) => (await import("./files")).moveFilesToBucket(settings)),
);

await program.parseAsync();
