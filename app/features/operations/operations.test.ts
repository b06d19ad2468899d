import { mkdtempSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { runOnce } from "graphile-worker";
import { afterEach, describe, expect, inject, test } from "vitest";
import { z } from "zod";
import { mails } from "~db/schema/mails";
import words from "~/i18n/locales/en/operations.json";
import { defineJob, enqueue } from "~/platform/queue/jobs.server";
import { tendLeases } from "~/platform/queue/leases.server";
import { queuedJobs } from "~/platform/queue/tables.server";
import { queueOptions } from "~/platform/queue/worker.server";
import { getRuntime } from "~/platform/runtime.server";
import * as metricsRoute from "~/routes/metrics";
import { jobs } from "~/wiring/jobs.server";
import { aDocumentType, anUpload } from "../../../test/support/cases";
import { clock } from "../../../test/support/clock";
import { anAdministrator, aStaffMember, db } from "../../../test/support/people";
import { rulesToldTo } from "../../../test/support/whatsapp";
import { runQueuedJobs } from "../../../test/support/worker";
import { backUpNow, listBackups } from "./backups.server";
import { discardJob, listFailedJobs, retryJobs } from "./failed-jobs.server";

const { settings } = getRuntime();
const original = { ...settings };
afterEach(() => void Object.assign(settings, original));

function aJob() {
  const state = { isBroken: true, done: [] };
  const job = defineJob({
    name: "sendMail",
    payload: z.string(),
    async run({ db }, text) {
      if (state.isBroken) await db.execute(`select 1 / 0`);
      state.done.push(text);
    },
  });
  const add = (text) => db.transaction((tx) => enqueue(tx, job, text));
  return Object.assign(state, { add, work: () => runOnce(queueOptions(getRuntime(), [job])) });
}

test("every job has a name in words", () => {
  expect(Object.keys(words.jobNames).sort()).toEqual(jobs.map(({ name }) => name).sort());
});

test("failed jobs are listed without their payloads, and can be tried again or discarded", async () => {
  const [admin, job] = [await anAdministrator(), aJob()];
  for (const text of ["Lucía", "Mateo", "Rosa"]) await job.add(text);
  await job.work();
  await db.update(queuedJobs).set({ attempts: 25 });

  const listed = await listFailedJobs(admin);
  expect(listed).toMatchObject({ failed: 3, waiting: 0, isStalled: false });
  expect(listed.jobs[0]).toMatchObject({ name: "sendMail", error: "division by zero", nextTry: null });
  expect(JSON.stringify(listed)).not.toContain("Rosa");

  job.isBroken = false;
  const [rosa, mateo] = listed.jobs;
  await discardJob(admin, { jobId: mateo.id });
  await retryJobs(admin, { jobId: rosa.id });
  await job.work();
  expect(job.done).toEqual(["Rosa"]);
  await retryJobs(admin);
  await job.work();
  expect([job.done, (await listFailedJobs(admin)).jobs]).toEqual([["Rosa", "Lucía"], []]);
});

test("a job whose process died is freed, and one that is still running is not", async () => {
  const job = Object.assign(aJob(), { isBroken: false });
  for (const text of ["running", "orphaned"]) await job.add(text);
  const held = { lockedBy: "a worker", lockedAt: new Date(Date.now() - 60_000), attempts: 1 };
  const rows = await db.update(queuedJobs).set(held).returning();

  await tendLeases(db, [rows.find(({ payload }) => payload === "running").id]);
  await tendLeases(db, []);
  await job.work();
  expect(job.done).toEqual(["orphaned"]);
});

test("a queue that nobody works is reported", async () => {
  await aJob().add("Lucía");
  await db.update(queuedJobs).set({ runAt: new Date(Date.now() - 600_000) });
  expect(await listFailedJobs(await anAdministrator())).toMatchObject({ waiting: 1, isStalled: true });
});

describe("the worker's backups", () => {
  function keepIn(keep) {
    const directory = mkdtempSync(join(inject("cluster").folder, "backups-"));
    settings.backups = { ...settings.backups, directory, keep };
    return directory;
  }

  async function backUp(admin) {
    clock.advanceDays(1);
    await Promise.all([backUpNow(admin), backUpNow(admin)]);
    await runQueuedJobs();
    return (await listBackups(admin)).latest;
  }

  test("the newest are kept, with whatever else is in the folder", async () => {
    const [admin, directory] = [await anAdministrator(), keepIn(2)];
    for (const name of ["notes.txt", "tramite-20260101T070000Z.tar.gz.partial"])
      writeFileSync(join(directory, name), "");
    for (let day = 0; day < 3; day++) await backUp(admin);

    expect(readdirSync(directory)).toEqual([
      "notes.txt",
      "tramite-20260312T150000Z.tar.gz",
      "tramite-20260313T150000Z.tar.gz",
    ]);
    expect((await listBackups(admin)).latest).toMatchObject([
      { name: "tramite-20260313T150000Z.tar.gz", error: null },
      { name: "tramite-20260312T150000Z.tar.gz", error: null },
    ]);
    expect(await rulesToldTo(admin)).toEqual([]);
  });

  test("a failure is told to the administrators, in the panel and by mail", async () => {
    const [admin, adviser] = [
      await anAdministrator({ email: "owner@example.com", language: "es" }),
      await aStaffMember(),
    ];
    const blocker = join(keepIn(2), "a file");
    writeFileSync(blocker, "");
    settings.backups.directory = join(blocker, "backups");

    expect(await backUp(admin)).toMatchObject([{ size: null, error: expect.stringContaining("ENOTDIR") }]);
    expect([await rulesToldTo(admin), await rulesToldTo(adviser)]).toEqual([["backupFailed"], []]);
    expect(await db.select().from(mails)).toMatchObject([
      { toAddress: "owner@example.com", subject: "Una copia de seguridad requiere atención" },
    ]);
  });

  test("a missing file is told of too, and spares the older backups that still have it", async () => {
    const [admin, directory, sample] = [await anAdministrator(), keepIn(1), await anUpload()];
    await aDocumentType(admin, { sample });
    await backUp(admin);
    await admin.files.remove(sample.bytes.storageKey);

    expect((await backUp(admin))[0]).toMatchObject({ damagedFiles: 1, error: null });
    expect([readdirSync(directory).length, await rulesToldTo(admin)]).toEqual([2, ["backupFailed"]]);
  });
});

test("metrics are for the holder of their token alone", async () => {
  const scrape = (token) =>
    metricsRoute.loader({
      request: new Request("http://127.0.0.1/metrics", { headers: { Authorization: `Bearer ${token}` } }),
    });
  await aJob().add("Lucía");
  expect((await scrape("undefined")).status).toBe(404);

  settings.metricsToken = "a-token-for-the-metrics";
  expect((await scrape((await anAdministrator()).token)).status).toBe(401);
  expect(await (await scrape(settings.metricsToken)).text()).toMatch(/^tramite_jobs_waiting 1$/m);
});
