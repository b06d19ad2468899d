import { describe, expect, test } from "vitest";
import { answers as storedAnswers } from "~db/schema/answers";
import { getList } from "~/features/questions/lists/lists.server";
import { removeOption } from "~/features/questions/lists/options.server";
import * as registerPage from "~/routes/app/register";
import { anUpload } from "../../../test/support/cases";
import { aLead, aList, aQuestion, aStep } from "../../../test/support/forms";
import { call, visit } from "../../../test/support/http";
import { anAdministrator, aStaffMember, db } from "../../../test/support/people";
import { moveGroup } from "./editor/groups.server";
import { getRegistration, listStepAnswers, saveStep } from "./steps.server";

const problemsOf = (saving) =>
  saving.then(
    () => ({}),
    ({ details }) =>
      Object.fromEntries(Object.entries(details.fields).map(([name, { code }]) => [name, code])),
  );

test("a condition cannot wait for a later step, whichever of the two is moved", async () => {
  const { admin } = await aLead();
  await aQuestion(admin, "spouse", "yes_no");
  await aQuestion(admin, "children", "yes_no", { onlyAfter: "spouse" });
  await aStep(admin, ["spouse"]);
  const groupId = await aStep(admin, ["children"]);
  await expect(moveGroup(admin, { groupId, position: 1 })).rejects.toMatchObject({
    code: "forms.looksAhead",
  });
});

describe("a step", () => {
  test("that was left open does not undo an adviser's correction", async () => {
    const { admin, lead } = await aLead();
    for (const code of ["reading", "speaking"]) await aQuestion(admin, code, "number");
    const groupId = await aStep(admin, ["reading", "speaking"]);
    await saveStep(lead, { groupId, answers: { reading: "8", speaking: "8" } });
    await saveStep(admin, { groupId, contactId: lead.actor.contactId, answers: { reading: "11" } });

    const base = JSON.stringify({ reading: ["8"], speaking: ["8"] });
    await saveStep(lead, { groupId, base, answers: { reading: "8", speaking: "9" } });
    expect((await listStepAnswers(lead))[0].rows).toMatchObject([{ answer: "11" }, { answer: "9" }]);
  });

  test("saves with a hidden branch left halfway, and keeps what that branch held", async () => {
    const { admin, lead } = await aLead();
    await aQuestion(admin, "spouse", "yes_no");
    await aQuestion(admin, "children", "yes_no", { onlyAfter: "spouse" });
    await aQuestion(admin, "count", "number", { onlyAfter: "children" });
    const groupId = await aStep(admin, ["spouse", "children", "count"]);
    const save = (spouse, count) => saveStep(lead, { groupId, answers: { spouse, children: "true", count } });

    expect(await problemsOf(save("true", ""))).toEqual({ "answers.count": "input.required" });
    expect(await save("false", "")).toMatchObject({ next: "result" });
    await save("true", "2");
    await save("false", "nonsense");
    expect((await listStepAnswers(lead))[0].rows).toMatchObject([{ code: "spouse", answer: "No" }]);
    expect(await db.$count(storedAnswers)).toBe(3);
  });

  test("reads every type as a Colombian types it, and gives it back the same way", async () => {
    const { admin, lead } = await aLead();
    const listId = await aList(admin);
    const typed = {
      text: ["123", "123"],
      long_text: ["uno\r\ndos\0", "uno\ndos"],
      number: ["2,5", 2.5],
      money: ["$ 1.500.000", "1500000"],
      date: ["15/02/1997", "1997-02-15"],
      yes_no: ["false", false],
      one_of: ["red", "red"],
      several_of: [
        ["", "red", "blue"],
        ["red", "blue"],
      ],
      email: [" Ana@Example.com", "ana@example.com"],
      phone: ["324 555 0142", "+573245550142"],
    };
    const column = (index) => Object.entries(typed).map(([code, pair]) => [code, pair[index]]);
    for (const type of Object.keys(typed)) await aQuestion(admin, type, type, { listId });
    const groupId = await aStep(admin, Object.keys(typed));
    const send = (pairs) => {
      const fields = Object.fromEntries(pairs.map(([code, value]) => [`answers.${code}`, value]));
      return visit(registerPage, lead, "/register", { form: { intent: "saveStep", groupId, ...fields } });
    };
    const stored = async () => (await call(lead, "GET", `/api/v1/rating-group/${groupId}`)).json.answers;

    await send(column(0));
    expect(await stored()).toEqual(Object.fromEntries(column(1)));
    const { questions } = (await getRegistration(lead, { step: groupId })).step.form;
    expect((await send(questions.map(({ code, initial }) => [code, initial]))).status).toBe(303);
    expect(await stored()).toEqual(Object.fromEntries(column(1)));
  });

  test("names what is wrong with each answer, and keeps none of them", async () => {
    const { admin, lead } = await aLead();
    const listId = await aList(admin);
    const cases = {
      level: ["number", { maximum: 12 }, "13", "input.tooLarge"],
      count: ["number", { isWhole: true }, "2,5", "input.wholeNumber"],
      years: ["number", {}, "dos", "input.number"],
      funds: ["money", {}, "1,505", "input.tooPrecise"],
      born: ["date", { contactField: "birthDate" }, "11/03/2026", "answers.notPast"],
      trip: ["date", {}, "30/02/2026", "input.day"],
      colour: ["one_of", { listId }, "pink", "answers.notOffered"],
      colours: ["several_of", { listId, minimum: 2 }, "red", "answers.tooFewTicked"],
      passport: ["file", {}, await anUpload("notes.txt", Buffer.from("hola")), "input.notAScan"],
      city: ["text", {}, "Cali", undefined],
    };
    for (const [code, [type, settings]] of Object.entries(cases))
      await aQuestion(admin, code, type, settings);
    const answers = Object.fromEntries(Object.entries(cases).map(([code, each]) => [code, each[2]]));

    expect(
      await problemsOf(saveStep(lead, { groupId: await aStep(admin, Object.keys(cases)), answers })),
    ).toEqual(Object.fromEntries(Object.entries(cases).map(([code, each]) => [`answers.${code}`, each[3]])));
    expect(await db.$count(storedAnswers)).toBe(0);
  });

  test("keeps a file until another replaces it, for those who see the contact", async () => {
    const { admin, lead, adviser } = await aLead();
    await aQuestion(admin, "passport", "file");
    const groupId = await aStep(admin, ["passport"]);
    await saveStep(lead, { groupId, answers: { passport: await anUpload() } });
    await saveStep(lead, { groupId });

    const { url } = (await listStepAnswers(lead))[0].files.passport;
    const statuses = [lead, adviser, await aStaffMember()].map(
      async (who) => (await call(who, "GET", url)).status,
    );
    expect(await Promise.all(statuses)).toEqual([200, 200, 404]);
  });

  test("tells the browser only how a test of an answer from elsewhere came out", async () => {
    const { admin, adviser, lead, contactId } = await aLead();
    await aQuestion(admin, "flagged", "yes_no");
    await aQuestion(admin, "why", "text", { onlyAfter: "flagged" });
    const [first, second] = [await aStep(admin, ["flagged"]), await aStep(admin, ["why"])];
    expect((await getRegistration(lead)).steps).toHaveLength(1);

    expect(await saveStep(adviser, { contactId, groupId: first, answers: { flagged: true } })).toMatchObject({
      next: second,
    });
    expect(JSON.stringify((await getRegistration(lead)).step)).not.toContain("flagged");
  });
});

test("an option in use is retired: whoever chose it keeps it, and nobody else is offered it", async () => {
  const { admin, lead } = await aLead();
  const listId = await aList(admin);
  await aQuestion(admin, "colour", "one_of", { listId });
  const step = { groupId: await aStep(admin, ["colour"]), answers: { colour: "red" } };
  await saveStep(lead, step);
  for (const code of ["red", "green"]) await removeOption(admin, { listId, code });

  expect((await getList(admin, { listId })).options).toMatchObject([
    { code: "red", isRetired: true },
    { code: "blue" },
  ]);
  expect(await problemsOf(saveStep(lead, step))).toEqual({});
  expect(await problemsOf(saveStep((await aLead()).lead, step))).toEqual({
    "answers.colour": "answers.notOffered",
  });
});

describe("the calls on rating groups", () => {
  const path = "/api/v1/admin/rating-group";

  test("give a new group its defaults and the next priority, and save it in place", async () => {
    const admin = await anAdministrator();
    await call(admin, "POST", path, { name: "First", priority: 7 });
    const { json: created } = await call(admin, "POST", path, { name: "Second" });
    expect(created).toMatchObject({
      priority: 8,
      approveScore: 0,
      rejectScore: 0,
      itemList: [],
      deletable: true,
      enablingQuestions: false,
    });

    await aQuestion(admin, "level", "number");
    const changes = {
      description: "Why",
      approveScore: 7.5,
      icon: "star",
      image: "https://example.com/a.png",
      translations: { es: "Segundo" },
      enablingQuestions: true,
      enablingQuestionsLabel: "Any?",
    };
    const { json: saved } = await call(admin, "POST", path, { ...created, ...changes, itemList: ["level"] });
    expect(saved).toMatchObject({
      ...changes,
      id: created.id,
      name: "Second",
      itemList: [{ code: "level" }],
    });
    expect((await call(admin, "POST", path, saved)).json).toEqual(saved);
    expect((await call(admin, "GET", path)).json).toMatchObject([{ name: "First" }, saved]);
  });

  test("refuse crossed thresholds, a question asked twice, and deleting what is not deletable", async () => {
    const admin = await anAdministrator();
    await aQuestion(admin, "level", "number");
    const groupId = await aStep(admin, ["level"], { deletable: false });
    const refused = async (body) =>
      Object.keys((await call(admin, "POST", path, { name: "X", ...body })).json.fields);
    expect([await refused({ rejectScore: 1 }), await refused({ itemList: ["level"] })]).toEqual([
      ["rejectScore"],
      ["itemList"],
    ]);

    expect((await call(admin, "DELETE", `${path}/${groupId}`)).status).toBe(409);
    await call(admin, "POST", path, { id: groupId, deletable: true });
    expect((await call(admin, "DELETE", `${path}/${groupId}`)).json).toBe(true);
    expect((await call(admin, "GET", path)).json).toEqual([]);
  });

  test("save a step from answers that are nested or flat", async () => {
    const { admin, lead } = await aLead();
    await aQuestion(admin, "level", "number");
    const step = `/api/v1/rating-group/${await aStep(admin, ["level"])}`;
    expect((await call(lead, "POST", step, { answers: { level: 1.125 } })).json).toMatchObject({
      answers: { level: 1.125 },
      completed: true,
    });
    expect((await call(lead, "POST", step, { level: 3 })).json.answers).toEqual({ level: 3 });
  });
});
