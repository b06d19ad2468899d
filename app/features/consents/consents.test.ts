import { expect, test } from "vitest";
import { aCase } from "../../../test/support/cases";
import { chooseMarketing, getMissingConsent, getOwnConsents, giveConsent } from "./own-consents.server";
import { listConsents, takeDownConsents } from "./staff-consents.server";

test("the portal asks until consent is given, and again once it is withdrawn", async () => {
  const { customer, adviser, contactId } = await aCase();
  expect(await getMissingConsent(customer)).toContain("I authorize Ci Canadá");
  await Promise.all([giveConsent(customer, { consent: "on" }), giveConsent(customer, { consent: "on" })]);
  expect(await getMissingConsent(customer)).toBeNull();

  await takeDownConsents(adviser, { contactId, grantedBefore: "data_processing", evidence: "Letter" });
  expect(await getMissingConsent(customer)).not.toBeNull();
  expect(await listConsents(adviser, { contactId })).toMatchObject([
    { subject: "data_processing", granted: false, recordedBy: "Ana", evidence: "Letter" },
    { subject: "data_processing", granted: true, recordedBy: null, textVersion: 1 },
  ]);
});

test("marketing is by channel, and a form that staff left open does not undo an opt-out", async () => {
  const { customer, adviser, contactId } = await aCase();
  await takeDownConsents(adviser, { contactId, granted: ["email", "sms"], evidence: "Signed form" });
  await giveConsent(customer, { consent: "on" });
  expect((await getOwnConsents(customer)).marketing).toEqual(["email", "sms"]);

  await chooseMarketing(customer, { marketing: "sms" });
  const stale = { grantedBefore: ["email", "sms"], granted: ["email", "sms", "call"] };
  await takeDownConsents(adviser, { contactId, ...stale, evidence: "By phone" });
  expect((await getOwnConsents(customer)).marketing).toEqual(["sms", "call"]);
});
