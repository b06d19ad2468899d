/** `npm run test:cluster`: see docs/faults.md. */
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { checkAcrossProcesses, checkLogs, checkSchedules, noteSchedules } from "./across-processes";
import { checkRestore, takeBackupUnderLoad } from "./backup";
import { startConsumer } from "./consumer";
import { drawFaults } from "./faults";
import { checkLimits } from "./limits";
import { seeded } from "./random";
import { awaitRecovery, readOutcome } from "./recovery";
import { startSite } from "./site";
import { startSubscriber } from "./subscriber";
import { Writers } from "./writers";

const { values: flags } = parseArgs({
  args: process.argv.slice(2).filter((each) => each !== "--"),
  options: {
    short: { type: "boolean" },
    "no-replay": { type: "boolean" },
    seed: { type: "string", default: "18" },
  },
});
const plan = flags.short
  ? { rounds: 1, writes: 400, longestMilliseconds: 1500 }
  : { rounds: 6, writes: 50_000, longestMilliseconds: 12_000 };

const folder = mkdtempSync(join(tmpdir(), "tramite-cluster-"));
for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => process.exit(1));
const startedAt = Date.now();
const say = (line) =>
  console.log(`${`${Math.round((Date.now() - startedAt) / 1000)}`.padStart(5)} s  ${line}`);

const site = await startSite(folder);
const people = await import("./people").then(({ makePeople }) => makePeople(site));
say(
  `Two web and two realtime processes are up, with Postgres, Artemis, SeaweedFS and SMTP. Seed ${flags.seed}.`,
);
await noteSchedules(site);

const consumer = await startConsumer(site, people.chats.slice(0, 2));
const subscribers = await Promise.all(
  people.users.map((user, index) => startSubscriber(site, user, index, !flags["no-replay"])),
);
const writers = new Writers(site, subscribers, seeded(Number(flags.seed) + 1));

const problems = [];
const faults = drawFaults(site, writers, plan, seeded(Number(flags.seed)));
let backup;
try {
  for (const [index, fault] of faults.entries()) {
    await writers.reach((plan.writes * (index + 1)) / (faults.length + 1));
    if (index === Math.floor(faults.length / 2)) backup = await takeBackupUnderLoad(site, writers);
    say(`${writers.acknowledged.length} acknowledged. Fault ${index + 1}: ${fault.name}`);
    problems.push(...((await fault.inflict()) ?? []));
  }
  await writers.reach(plan.writes);
  await writers.stop();

  say("The writers have stopped. Waiting for the queues to empty.");
  problems.push(...(await awaitRecovery(site, say)));
  const counts = await readOutcome(site, writers, subscribers, consumer);
  problems.push(...(await checkRestore(site, backup, say)));
  problems.push(
    ...(await checkLimits(site, people, say)),
    ...(await checkAcrossProcesses(site, people, say)),
  );
  problems.push(...(await checkSchedules(site, say)), ...checkLogs(site, people));

  const { doubled, reordered, misdelivered, lost, deliveries, mailsInDoubt } = counts;
  say(
    `Deliveries ${deliveries}, doubled ${doubled}, out of order ${reordered}, to the wrong user ${misdelivered}.`,
  );
  say(
    `Mails ${writers.acknowledged.filter(({ kind }) => kind === "mail").length}, of which shown to administrators as in doubt ${mailsInDoubt}.`,
  );
  for (const problem of problems) console.log(`FAILED: ${problem}`);
  process.exitCode = problems.length + doubled + reordered + misdelivered + lost > 0 ? 1 : 0;
  await finish();
  console.log(`faults ${faults.length}, acknowledged ${writers.acknowledged.length}, lost ${lost}`);
} catch (error) {
  console.error(error);
  process.exitCode = 1;
  await finish();
}
process.exit();

async function finish() {
  await site.stop();
  if (!process.exitCode) return rmSync(folder, { recursive: true, force: true });
  for (const { name, output } of site.programs) writeFileSync(join(folder, `${name}.log`), output);
  console.log(`The logs are in ${folder}.`);
}
