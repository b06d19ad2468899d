import { expect, test } from "vitest";
import { listOptions } from "~db/schema/questions";
import { archiveContact } from "~/features/contacts/archive-contact.server";
import { getContact } from "~/features/contacts/get-contact.server";
import { updateContact } from "~/features/contacts/update-contact.server";
import { aLead, aList, aQuestion, aStep } from "../../../test/support/forms";
import { db } from "../../../test/support/people";
import { getAssessment, scoreAgain } from "./assessments.server";
import { saveQuestionRule } from "./editor/rules.server";
import { listStepAnswers, saveStep } from "./steps.server";

test("a nationality that a question's short list lacks is not offered for erasing", async () => {
  const { admin, lead, contactId } = await aLead();
  const listId = await aList(admin, "Colombia");
  await db.update(listOptions).set({ code: "CO" });
  await aQuestion(admin, "country", "one_of", { listId, contactField: "nationality", isRequired: false });
  const groupId = await aStep(admin, ["country"]);
  await updateContact(admin, { contactId, nationality: "VE" });

  expect(JSON.stringify(await listStepAnswers(lead))).not.toContain("VE");
  await saveStep(lead, { groupId, base: "{}", answers: { country: "" } });
  expect((await getContact(admin, { contactId })).nationality).toBe("VE");
});

test("a city is no longer as an answer than as a detail", async () => {
  const { admin, lead } = await aLead();
  await aQuestion(admin, "town", "text", { contactField: "city" });
  const groupId = await aStep(admin, ["town"]);
  await expect(saveStep(lead, { groupId, answers: { town: "a".repeat(101) } })).rejects.toMatchObject({
    details: { fields: { "answers.town": { code: "input.tooLong", values: { maximum: "100" } } } },
  });
});

test("the advice offers an option that no rule names, and an archived file is not scored again", async () => {
  const { admin, lead, contactId } = await aLead();
  await aQuestion(admin, "record", "one_of", { listId: await aList(admin, "Serious\nClean") });
  const groupId = await aStep(admin, ["record"]);
  await saveQuestionRule(admin, { groupId, question: "record", points: { serious: "-10" } });
  await saveStep(lead, { groupId, answers: { record: "serious" } });
  expect(JSON.stringify((await getAssessment(admin, { contactId })).gains)).toContain("Clean");

  await archiveContact(admin, { contactId });
  await expect(scoreAgain(admin, { contactId })).rejects.toMatchObject({ code: "contacts.archived" });
});
