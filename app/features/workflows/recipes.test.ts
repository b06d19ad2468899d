/** The recipes that an installation starts with, which also stand for dates, silences and messages in general. */
import { readFileSync } from "node:fs";
import { beforeEach, expect, test } from "vitest";
import { suppressions } from "~db/schema/outreach";
import { tasks } from "~db/schema/tasks";
import { uploadDocument } from "~/features/documents/upload-document.server";
import { recordPayment } from "~/features/payments/record-payment.server";
import { aReader } from "../../../test/support/campaigns";
import { aCase, anUpload, uploadAndApprove } from "../../../test/support/cases";
import { clock } from "../../../test/support/clock";
import { serveSmtp } from "../../../test/support/mail";
import { anAcceptedContract } from "../../../test/support/money";
import { anAdministrator, db } from "../../../test/support/people";
import { runQueuedJobs } from "../../../test/support/worker";
import { edit, historyOf, settle } from "../../../test/support/workflows";
import { dryRun } from "./dry-run.server";
import { getWorkflow, listWorkflows } from "./get-workflows.server";
import { switchOn } from "./switch-workflow.server";

let admin, smtp;

beforeEach(async () => {
  await db.$client.unsafe(readFileSync("db/migrations/0012_ready_workflows.sql", "utf8"));
  [admin, smtp] = [await anAdministrator(), await serveSmtp()];
});

async function use(name) {
  const workflow = { workflowId: (await listWorkflows(admin)).find((each) => each.name === name).id };
  await edit(switchOn, admin, workflow);
  return workflow;
}

async function passDays(days) {
  await settle(days);
  await runQueuedJobs();
}

const mailsAbout = (subject) => smtp.received.filter((mail) => subject.test(mail.subject));
const taskTitles = async () => (await db.select().from(tasks)).map(({ title }) => title.replace(/\s/g, " "));

test("there are five, switched off and ready to be switched on", async () => {
  const recipes = await listWorkflows(admin);
  expect(recipes.map(({ isOn }) => isOn)).toEqual([false, false, false, false, false]);
  for (const { id } of recipes) expect((await getWorkflow(admin, { workflowId: id })).problems).toEqual([]);
});

test("a silent lead is written to in permitted hours, if they consented and are not suppressed", async () => {
  const workflow = await use("Follow up a silent lead");
  await aReader(admin, "Sara", { type: "lead" });
  await aReader(admin, "Nora", { type: "lead", agrees: [] });
  await aReader(admin, "Olga", { type: "lead" });
  await db
    .insert(suppressions)
    .values({ matchKey: "email:olga@example.com", value: "olga@example.com", createdAt: admin.now() });
  expect(await dryRun(admin, workflow)).toMatchObject({ affected: 3 });

  await passDays(5);
  expect([clock.now().getUTCDay(), smtp.received]).toEqual([0, []]);
  await passDays(1);
  expect(smtp.received.map(({ to }) => to[0].address)).toEqual(["sara@example.com"]);
  expect((await historyOf(admin, workflow)).flat()).toEqual(
    expect.arrayContaining([
      expect.stringMatching(/^Put off/),
      "Sent.",
      expect.stringMatching(/consent/),
      expect.stringMatching(/list/),
    ]),
  );

  await passDays(3);
  await passDays(30);
  expect(await taskTitles()).toHaveLength(3);
  expect(smtp.received).toHaveLength(1);
});

test("missing documents are chased until they come", async () => {
  const workflow = await use("Chase missing documents");
  const { customer, documentId } = await aCase();
  await passDays(0);
  await passDays(3);
  expect(mailsAbout(/faltan|still need/).map(({ text }) => text)).toEqual([
    expect.stringContaining("Passport"),
  ]);

  await uploadDocument(customer, { documentId, file: await anUpload() });
  await passDays(4);
  expect((await historyOf(admin, workflow))[0].at(-1)).toBe("Condition not met: they still owe documents.");
  expect(await taskTitles()).toEqual([]);
});

test("an overdue instalment gets one reminder, and a task only if it stays unpaid", async () => {
  await use("Collect an overdue instalment");
  const { adviser, contractId } = await anAcceptedContract();
  await passDays(7);
  expect(mailsAbout(/vencida/)).toEqual([]);
  await passDays(1);
  await passDays(1);
  expect(mailsAbout(/vencida/).map(({ text }) => text)).toEqual([expect.stringContaining("300.000")]);

  await recordPayment(adviser, { contractId, amount: "300.000", method: "cash" });
  await passDays(7);
  expect(await taskTitles()).toEqual([]);

  for (const days of [25, 1, 7]) await passDays(days);
  expect(await taskTitles()).toEqual([expect.stringMatching(/^Cobrar .*300\.000 a Ángela Muñoz$/)]);
});

test("an expiry is warned of once, even when it is already nearer than the notice", async () => {
  await use("Renew a document in time");
  const { adviser, documentId } = await aCase();
  await passDays(30);
  await uploadAndApprove(adviser, documentId, "2026-07-20");
  await passDays(0);
  await passDays(1);

  expect(mailsAbout(/Passport/)).toHaveLength(1);
  expect(await taskTitles()).toEqual(["Confirmar que se está renovando: Passport"]);
});
