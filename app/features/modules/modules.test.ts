import { beforeEach, describe, expect, test } from "vitest";
import { assignContact } from "~/features/contacts/change-access.server";
import { createContact } from "~/features/contacts/create-contact.server";
import { addRelative } from "~/features/contacts/family.server";
import { getContact } from "~/features/contacts/get-contact.server";
import { editQuestionCondition } from "~/features/questions/edit-questions.server";
import { anUpload } from "../../../test/support/cases";
import { call } from "../../../test/support/http";
import { aModule, aQuestion } from "../../../test/support/modules";
import { anAdministrator, aStaffMember, portalUserOf } from "../../../test/support/people";
import { chooseDates, removeModule, restoreModule, updateModule } from "./editor/edit-modules.server";
import { getModule, listModules } from "./editor/get-modules.server";
import { removeModuleQuestion } from "./editor/place-questions.server";
import { getModulePart, listModuleAnswers } from "./get-answers.server";
import { copyEntries, removeEntry, saveModuleAnswers as save } from "./save-answers.server";

let admin, adviser, customer, contactId, childId, homes, questionIds;

beforeEach(async () => {
  admin = await anAdministrator();
  adviser = await aStaffMember();
  contactId = (await createContact(adviser, { firstName: "Lucía", birthDate: "15/02/1997" })).id;
  customer = await portalUserOf(adviser, contactId);
  const child = { contactId, kind: "child", firstName: "Tomás", birthDate: "01/06/2019" };
  childId = (await addRelative(adviser, child)).relativeId;

  questionIds = {};
  for (const [code, type] of Object.entries({
    street: "text",
    from: "date",
    to: "date",
    rent: "money",
    lease: "file",
  }))
    questionIds[code] = await aQuestion(admin, code, type);
  await aQuestion(admin, "born", "date", { contactField: "birthDate" });
  homes = await aModule(admin, Object.keys(questionIds), { isRepeating: true, isForFamily: true });
  await chooseDates(admin, {
    moduleId: homes,
    startQuestionId: questionIds.from,
    endQuestionId: questionIds.to,
  });
});

const partOf = async (moduleId, aboutContactId) =>
  (await getModulePart(customer, { moduleId, aboutContactId })).part;
const answersIn = ({ sheets }) => sheets.map(({ rows }) => rows.flatMap(({ answer }) => answer ?? []));
const addHome = (answers, more = {}) => save(customer, { moduleId: homes, answers, ...more });
const refusedWith = (promise, status) => expect(promise).rejects.toMatchObject({ status });

describe("entries", () => {
  test("come latest first with their gaps, and one sent twice is kept once", async () => {
    const first = { street: "Calle 1", from: "01/01/2015", to: "31/12/2018", rent: "1.500.000" };
    await Promise.all([addHome(first), addHome(first)]);
    await addHome({ street: "Calle 2", from: "01/04/2019" });

    const part = await partOf(homes);
    expect(answersIn(part)).toEqual([
      ["Calle 2", "01/04/2019", "Until today"],
      ["Calle 1", "01/01/2015", "31/12/2018", "COP 1.500.000"],
    ]);
    expect(part.gaps).toEqual([{ from: "2019-01-01", to: "2019-03-31" }]);
  });

  test("cannot be blank or end before they start, unless a condition hides that end", async () => {
    await expect(addHome({ street: " " })).rejects.toMatchObject({ code: "modules.blankEntry" });
    await addHome({ from: "01/01/2015", to: "01/01/2015" });
    const [{ entryId }] = (await partOf(homes)).sheets;
    await expect(addHome({ from: "02/01/2015" }, { entryId })).rejects.toMatchObject({
      details: { fields: { "answers.to": { code: "modules.endBeforeStart" } } },
    });

    const onlyWithRent = { change: "add", question: "rent", operator: "isAnswered" };
    await editQuestionCondition(admin, { questionId: questionIds.to, ...onlyWithRent });
    await addHome({ from: "02/01/2015" }, { entryId });
    expect(answersIn(await partOf(homes))).toEqual([["02/01/2015"]]);
  });

  test("are reached only through their own module and person", async () => {
    await addHome({ street: "Calle 1", lease: await anUpload() });
    const [{ entryId, files }] = (await partOf(homes)).sheets;
    const other = await aModule(admin, ["street"], { isRepeating: true });
    await refusedWith(addHome({ street: "No" }, { entryId, aboutContactId: childId }), 404);
    await refusedWith(removeEntry(customer, { moduleId: other, entryId }), 404);
    await refusedWith(
      save(customer, { moduleId: other, aboutContactId: childId, answers: { street: "No" } }),
      404,
    );

    expect((await call(customer, "GET", files.lease.url)).status).toBe(200);
    await removeEntry(customer, { moduleId: homes, entryId });
    expect((await call(customer, "GET", files.lease.url)).status).toBe(404);
  });

  test("never start from the draft of one that was saved or removed", async () => {
    const draft = async () =>
      (await getModulePart(customer, { moduleId: homes, adding: true })).editing.draft;
    const drafts = [await draft()];
    await addHome({ street: "Calle 1" });
    drafts.push(await draft());
    await removeEntry(customer, { moduleId: homes, entryId: (await partOf(homes)).sheets[0].entryId });
    expect(new Set([...drafts, await draft()]).size).toBe(3);
  });
});

describe("a family", () => {
  test("copies entries without their files, and once only even after a correction", async () => {
    await addHome({ street: "Calle 1", rent: "900,5", lease: await anUpload() });
    const copy = (aboutContactId, sameAs) =>
      copyEntries(customer, { moduleId: homes, aboutContactId, sameAs });
    await copy(childId, contactId);
    const copied = await partOf(homes, childId);
    expect(answersIn(copied)).toEqual([["Calle 1", expect.stringContaining("900,5")]]);

    await addHome(
      { street: "Calle 9", rent: "" },
      { aboutContactId: childId, entryId: copied.sheets[0].entryId },
    );
    await copy(childId, contactId);
    await copy(contactId, childId);
    expect(answersIn(await partOf(homes, childId))).toEqual([["Calle 9"]]);
    expect((await partOf(homes)).sheets).toHaveLength(1);
  });

  test("fills a form's blanks from another member, but for the birth date and files", async () => {
    const moduleId = await aModule(admin, ["street", "rent", "born", "lease"], { isForFamily: true });
    await save(customer, { moduleId, answers: { street: "Calle 1", rent: "900", lease: await anUpload() } });
    await save(customer, { moduleId, aboutContactId: childId, answers: { rent: "5" } });

    const { editing } = await getModulePart(customer, {
      moduleId,
      aboutContactId: childId,
      sameAs: contactId,
    });
    expect(editing.form.questions.map(({ initial }) => initial)).toEqual([["Calle 1"], ["5"], [], []]);
  });

  test("gives no way into a relative's own file, nor staff into a relative they do not see", async () => {
    const moduleId = await aModule(admin, ["street", "born"], { isForFamily: true });
    await save(adviser, { contactId: childId, moduleId, answers: { street: "His own" } });
    expect(answersIn(await partOf(moduleId, childId))).toEqual([[]]);
    await save(customer, { moduleId, aboutContactId: childId, answers: { born: "02/02/2002" } });
    expect((await getContact(adviser, { contactId: childId })).birthDate).toBe("2019-06-01");

    const stranger = await createContact(adviser, { firstName: "Otro" });
    await refusedWith(partOf(moduleId, stranger.id), 404);
    await refusedWith(getModulePart(customer, { moduleId, sameAs: stranger.id }), 404);
    await assignContact(admin, { contactId: childId, assignedTo: admin.id });
    expect(JSON.stringify(await listModuleAnswers(adviser, { contactId }))).not.toMatch(/Tomás|2002/);
    await refusedWith(getModulePart(adviser, { contactId, moduleId, aboutContactId: childId }), 404);
  });
});

test("an answer is given once for all single modules, and a detail's is the contact's", async () => {
  const [one, other] = [await aModule(admin, ["street", "born"]), await aModule(admin, ["street"])];
  expect(answersIn(await partOf(one))).toEqual([["15/02/1997"]]);
  await save(customer, { moduleId: one, answers: { street: "Calle 1", born: "16/02/1997" } });
  expect(answersIn(await partOf(other))).toEqual([["Calle 1"]]);
  expect((await getContact(adviser, { contactId })).birthDate).toBe("1997-02-16");
});

test("a module for staff leaves no trace for the customer, and its editor warns of a shared question", async () => {
  const before = await listModuleAnswers(customer);
  const moduleId = await aModule(admin, ["street", "lease"], { audience: "staff" });
  await save(adviser, { contactId, moduleId, answers: { street: "Secret", lease: await anUpload() } });
  const { editing } = await getModulePart(adviser, { contactId, moduleId });

  expect(await listModuleAnswers(customer)).toEqual(before);
  expect(JSON.stringify(await getModulePart(customer, { moduleId: homes, adding: true }))).not.toContain(
    "Secret",
  );
  await refusedWith(partOf(moduleId), 404);
  await refusedWith(save(customer, { moduleId, answers: { street: "Mine" } }), 404);
  expect((await call(customer, "GET", editing.files.lease.url)).status).toBe(404);

  await aModule(admin, ["street"], { names: { en: "Home" } });
  const { questions } = await getModule(admin, { moduleId });
  expect(questions.map(({ seenByCustomerIn }) => seenByCustomerIn)).toEqual([["Home"], []]);
});

describe("the editor", () => {
  test("deletes a module with no answers, and retires one that has them", async () => {
    await removeModule(admin, { moduleId: await aModule(admin, ["street"]) });
    await addHome({ street: "Calle 1" });
    await refusedWith(
      updateModule(admin, { moduleId: homes, names: { en: "Home" }, audience: "customer" }),
      422,
    );
    await removeModule(admin, { moduleId: homes });

    expect(await listModules(admin)).toMatchObject([{ id: homes, isRetired: true }]);
    expect((await listModuleAnswers(customer)).modules).toEqual([]);
    expect((await listModuleAnswers(adviser, { contactId })).modules[0].parts.map(answersIn)).toEqual([
      [["Calle 1"]],
    ]);
    await refusedWith(addHome({ street: "Calle 2" }), 404);
    await restoreModule(admin, { moduleId: homes });
    expect(answersIn(await partOf(homes))).toEqual([["Calle 1"]]);
  });

  test("takes two different dates of the module, and forgets both when one is taken out", async () => {
    const { from, street } = questionIds;
    for (const endQuestionId of [from, street, null])
      await refusedWith(chooseDates(admin, { moduleId: homes, startQuestionId: from, endQuestionId }), 422);
    await removeModuleQuestion(admin, { moduleId: homes, questionId: from });
    expect(await getModule(admin, { moduleId: homes })).toMatchObject({
      startQuestionId: null,
      endQuestionId: null,
    });
  });
});
