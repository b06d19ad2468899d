import { createHmac } from "node:crypto";
import { afterEach, beforeEach, expect, test } from "vitest";
import { workflowRuns } from "~db/schema/workflows";
import { createContact } from "~/features/contacts/create-contact.server";
import { getRuntime } from "~/platform/runtime.server";
import { refusedAt } from "../../../../test/support/meetings";
import { startSite } from "../../../../test/support/pages";
import { anAdministrator, db } from "../../../../test/support/people";
import { drainPendingEvents } from "../../../../test/support/worker";
import { aDraftWorkflow, aWorkflow, historyOf, on, settle } from "../../../../test/support/workflows";
import { getWorkflow } from "../get-workflows.server";

const { settings } = getRuntime();
let site, admin;

beforeEach(async () => {
  settings.outboundAllowed = ["127.0.0.1"];
  [site, admin] = [await startSite(), await anAdministrator()];
});

afterEach(() => {
  settings.outboundAllowed = [];
  return site.stop();
});

async function aCall(status) {
  const url = site.answerWith("/hook", status);
  const workflow = await aWorkflow(admin, on("contact.created"), [{ kind: "webhook", url }]);
  await createContact(admin, { firstName: "Ñusta", email: "nusta@example.com" });
  return workflow;
}

test("a call is signed with the secret that the page shows", async () => {
  const workflow = await aCall(204);
  await settle();

  const [{ headers, body }] = site.received;
  const key = Buffer.from((await getWorkflow(admin, workflow)).secret.replace("whsec_", ""), "base64");
  const signed = `${headers["webhook-id"]}.${headers["webhook-timestamp"]}.${body}`;
  expect(headers["webhook-signature"]).toBe(
    `v1,${createHmac("sha256", key).update(signed).digest("base64")}`,
  );
  expect(JSON.parse(body)).toMatchObject({
    type: "contact.created",
    data: { contact: { firstName: "Ñusta", email: "nusta@example.com" } },
  });
  expect(await historyOf(admin, workflow)).toEqual([["done", "It answered 204."]]);
});

test("a server's fault is tried five times under one id", async () => {
  const workflow = await aCall(503);
  for (let day = 0; day < 7; day++) await settle(1);

  expect(site.received).toHaveLength(5);
  expect(new Set(site.received.map(({ headers }) => headers["webhook-id"])).size).toBe(1);
  expect((await historyOf(admin, workflow))[0][0]).toBe("failed");
});

test("a call during which the worker died is not repeated", async () => {
  const workflow = await aCall(200);
  await drainPendingEvents();
  await db.update(workflowRuns).set({ status: "calling" });
  await settle();

  expect(site.received).toEqual([]);
  expect(await historyOf(admin, workflow)).toEqual([["failed", expect.stringMatching(/may have arrived/)]]);
});

test("the outbound guard holds when it is saved and when it is called", async () => {
  const workflow = await aCall(200);
  settings.outboundAllowed = [];
  await settle();

  expect(site.received).toEqual([]);
  expect(await historyOf(admin, workflow)).toEqual([["failed", "The address is in a private network."]]);
  await expect(
    aDraftWorkflow(admin, on("contact.created"), [{ kind: "webhook", url: site.url }]),
  ).rejects.toMatchObject(refusedAt("url", "workflows.privateAddress"));
});
