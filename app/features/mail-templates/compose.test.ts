import { expect, test } from "vitest";
import { createContact } from "~/features/contacts/create-contact.server";
import { variableNames as contractVariables } from "~/features/contracts/texts/variables.server";
import { cancelMeeting } from "~/features/meetings/close-meeting.server";
import { scheduleMeeting } from "~/features/meetings/save-meeting.server";
import { aCase, uploadAndApprove } from "../../../test/support/cases";
import { anAcceptedContract } from "../../../test/support/money";
import { aStaffMember, guest } from "../../../test/support/people";
import { composeLetter, nameVariable } from "./compose.server";
import { variableGroups, variableNames } from "./variables";

/** What each variable is filled with, in English. */
async function valuesOf(visit, contactId, names, options) {
  const wording = {
    subjects: { en: names.map((name) => `{{${name}}}`).join("|") },
    bodies: { en: "<p>Hi</p>" },
  };
  const { letter } = await composeLetter(visit, wording, contactId, { placeholder: () => "", ...options });
  return letter.subject.split("|");
}

test("every variable has a name, and those of contracts are among them", () => {
  expect(variableNames.filter((name) => nameVariable(name, "en") === name)).toEqual([]);
  expect(variableNames).toEqual(expect.arrayContaining([...contractVariables]));
});

test("a proceeding's variables speak of its active step, or of the one that is named", async () => {
  const { adviser, contactId, steps } = await aCase();
  expect(await valuesOf(adviser, contactId, [...variableGroups.proceeding, "documents", "adviser"])).toEqual([
    "Study permit",
    expect.stringMatching(/^\d+$/),
    "Gather",
    "March 20, 2026",
    "Passport",
    "Ana",
  ]);
  const about = { stepId: steps[1].id };
  expect(await valuesOf(adviser, contactId, ["proceeding.step"], { about })).toEqual(["File"]);
});

test("a document's variables speak of the next to expire", async () => {
  const { adviser, contactId, documentId } = await aCase();
  await uploadAndApprove(adviser, documentId, "2027-01-31");
  expect(await valuesOf(adviser, contactId, [...variableGroups.document, "documents"])).toEqual([
    "Passport",
    "January 31, 2027",
    "",
  ]);
});

test("money is filled for a job, and not for someone who may not list contracts", async () => {
  const { contactId, instalmentIds } = await anAcceptedContract();
  const names = ["contract.total", "balance", ...variableGroups.instalment];
  expect(await valuesOf(await guest(), contactId, names)).toEqual([
    expect.stringMatching(/900.000/),
    expect.stringMatching(/900.000/),
    expect.stringMatching(/300.000/),
    "March 15, 2026",
  ]);
  const about = { instalmentId: instalmentIds[1] };
  expect(await valuesOf(await guest(), contactId, ["instalment.dueOn"], { about })).toEqual([
    "April 15, 2026",
  ]);

  const clerk = await aStaffMember({ holding: ["customers:list", "customers:all"] });
  expect(await valuesOf(clerk, contactId, names)).toEqual(["", "", "", ""]);
});

test("a meeting's variables speak of the next that stands, on the contact's clock", async () => {
  const adviser = await aStaffMember();
  const { id: contactId } = await createContact(adviser, { firstName: "Lucía" });
  const held = { contactId, time: "09:00", minutes: 30, contactTimeZone: "Europe/Madrid" };
  const { id: meetingId } = await scheduleMeeting(adviser, { ...held, title: "First", day: "2026-03-11" });
  await scheduleMeeting(adviser, { ...held, title: "Second", day: "2026-03-12" });
  await cancelMeeting(adviser, { meetingId });
  expect(await valuesOf(adviser, contactId, variableGroups.meeting)).toEqual([
    "Second",
    expect.stringMatching(/March 12, 2026.*3:00/),
  ]);
});

test("an id from another contact's file fills nothing", async () => {
  const { adviser, proceedingId, documentId } = await aCase();
  const { id: otherId } = await createContact(adviser, { firstName: "Mateo" });
  const about = { proceedingId, documentId };
  expect(await valuesOf(adviser, otherId, ["proceeding.name", "document.name"], { about })).toEqual(["", ""]);
});

test("a value stays text and keeps its lines, and a link can be followed", async () => {
  const adviser = await aStaffMember();
  const { id } = await createContact(adviser, { firstName: "<b>{{link}}" });
  const wording = {
    subjects: { en: "{{watch.summary}}" },
    bodies: { en: "<p>{{customer.firstName}} {{watch.summary}} {{watch.link}}</p>" },
  };
  const variables = { "watch.summary": "One\nTwo", "watch.link": "https://example.org/" };
  expect((await composeLetter(adviser, wording, id, { variables })).letter).toMatchObject({
    subject: "One Two",
    richText: expect.stringMatching(/^<p>&\S+;b>\{\{link\}\} One<br>Two <a href="https:\/\/example.org\/">/),
  });
});

test.each([
  ["fr", ["en", "es", "fr"], "fr"],
  ["fr", ["en", "es"], "es"],
  ["es", ["en"], "en"],
])("a reader of %s, of a template in %s, gets %s", async (language, written, expected) => {
  const adviser = await aStaffMember();
  const { id } = await createContact(adviser, { firstName: "Luc", language });
  const texts = Object.fromEntries(written.map((each) => [each, each]));
  const { letter } = await composeLetter(adviser, { subjects: texts, bodies: texts }, id);
  expect(letter).toMatchObject({ language: expected, subject: expected });
});
