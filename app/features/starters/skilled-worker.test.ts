import { beforeEach, expect, test } from "vitest";
import { assessments } from "~db/schema/rating";
import { getContact } from "~/features/contacts/get-contact.server";
import { updateContact } from "~/features/contacts/update-contact.server";
import { getAssessment, scoreAgain } from "~/features/rating/assessments.server";
import { deleteGroup, listRatingGroups, saveThresholds } from "~/features/rating/editor/groups.server";
import { getRegistration, saveStep } from "~/features/rating/steps.server";
import { clock } from "../../../test/support/clock";
import { aLead } from "../../../test/support/forms";
import { call } from "../../../test/support/http";
import { db } from "../../../test/support/people";
import { loadStarterGrid } from "./load-grid.server";

const noes = [
  "has_second_language",
  "arranged_employment",
  "worked_in_canada",
  "studied_in_canada",
  "relative_in_canada",
  "spouse_accompanies",
  "spouse_language",
  "spouse_studied",
  "spouse_worked",
];

const levels = (language, ...four) =>
  Object.fromEntries(
    ["listening", "reading", "writing", "speaking"].map((ability, index) => [
      `${language}_${ability}`,
      four[index],
    ]),
  );

const profile = (born, education, four, years, more = {}) => ({
  ...Object.fromEntries(noes.map((code) => [code, false])),
  birth_date: born,
  education,
  ...levels("first", ...four),
  experience_years: years,
  ...more,
});

const married = profile("1996-06-01", "three_year", [8, 8, 7, 8], 4, {
  spouse_accompanies: true,
  spouse_language: true,
});
const almost36 = profile("1990-03-11", "three_year", [8, 8, 9, 8], 4);
let world;

beforeEach(async () => {
  world = await aLead();
  await loadStarterGrid(world.admin);
});

test("the grid scores its worked profiles", async () => {
  const bilingual = { has_second_language: true, ...levels("second", 5, 5, 5, 5) };
  const everything = Object.fromEntries(noes.map((code) => [code, true]));
  const cases = [
    [married, "2026-03-10", 70, "approved"],
    [{ ...married, spouse_accompanies: false }, "2026-03-10", 65, "rejected"],
    [almost36, "2026-03-10", 67, "approved"],
    [almost36, "2026-03-11", 66, "rejected"],
    [profile("1996-01-01", "doctorate", [9, 9, 6, 9], 6), "2026-03-10", 70, "ineligible"],
    [{ ...almost36, ...bilingual }, "2026-03-10", 71, "approved"],
    [{ ...almost36, ...bilingual, second_writing: 4 }, "2026-03-10", 67, "approved"],
    [{ ...almost36, ...bilingual, has_second_language: false }, "2026-03-10", 67, "approved"],
    [{ ...almost36, has_second_language: true }, "2026-03-10", 67, "incomplete"],
    [{ ...almost36, experience_years: 0.999 }, "2026-03-10", 54, "ineligible"],
    [{ ...almost36, education: "none" }, "2026-03-10", 46, "ineligible"],
    [{ ...almost36, arranged_employment: true }, "2026-03-10", 82, "approved"],
    [almost36, "2036-03-11", 56, "rejected"],
    [almost36, "2037-03-11", 55, "rejected"],
    [
      profile("2000-01-01", "doctorate", [9, 10, 11, 12], 6, { ...bilingual, ...everything }),
      "2026-03-10",
      100,
      "approved",
    ],
    [{}, "2026-03-10", 0, "incomplete"],
  ];
  for (const [answers, asOf, total, verdict] of cases) {
    const { json } = await call(world.admin, "POST", "/api/v1/admin/rating-matrix/try", { answers, asOf });
    expect.soft(json, JSON.stringify(answers)).toMatchObject({ total, verdict, maximum: 100, passMark: 67 });
  }
});

async function answerAll(who, answers, contactId = undefined) {
  for (const { id: groupId } of await listRatingGroups(world.admin))
    await saveStep(who, { groupId, contactId, answers });
}

test("a lead's result has its parts, and their adviser also sees what would gain most and when age costs", async () => {
  const { lead, adviser, contactId } = world;
  await answerAll(lead, { ...almost36, birth_date: "11/03/1990", experience_years: "2,5" });

  const { result } = await getRegistration(lead);
  expect(result).toMatchObject({
    total: 65,
    verdict: "rejected",
    reasons: ["The total is 65, and the pass mark is 67."],
  });
  expect(result.groups.map(({ score }) => score)).toEqual([12, 21, 21, 0, 11, 0, 0]);
  expect((await getContact(adviser, { contactId })).birthDate).toBe("1990-03-11");

  const { gains, nextDrop } = await getAssessment(adviser, { contactId });
  expect(gains[0]).toMatchObject({
    question: "Do you have a valid job offer in Canada?",
    answer: "Yes",
    gain: 15,
  });
  expect(nextDrop).toMatchObject({ day: "2026-03-11", total: 64 });
  await expect(getAssessment(lead, { contactId })).rejects.toMatchObject({ status: 403 });
});

test("a stored result outlives its rules and a birthday, until someone scores again", async () => {
  const { admin, lead, adviser, contactId } = world;
  await answerAll(adviser, almost36, contactId);
  const { result: first } = await getRegistration(lead);
  await scoreAgain(adviser, { contactId });
  expect(await db.$count(assessments)).toBe(1);

  await saveThresholds(admin, { approveScore: 40, rejectScore: 40 });
  await deleteGroup(admin, { groupId: (await listRatingGroups(admin))[1].id });
  clock.advanceDays(1);
  await answerAll(lead, almost36);
  expect(await getAssessment(adviser, { contactId })).toMatchObject({
    result: first,
    changes: { rules: true, answers: false, age: true },
  });

  await scoreAgain(adviser, { contactId });
  const { result, history, changes } = await getAssessment(adviser, { contactId });
  expect([result.total, result.verdict, changes]).toEqual([
    45,
    "approved",
    { rules: false, answers: false, age: false },
  ]);
  expect((await getAssessment(adviser, { contactId, assessmentId: history[1].id })).result).toEqual(first);
});

test("an adviser is told the least that would lift a failed gate", async () => {
  await answerAll(world.lead, { ...married, ...levels("first", 10, 8, 6, 8) });
  const { remedies } = await getAssessment(world.admin, { contactId: world.lead.actor.contactId });
  expect(remedies).toMatchObject([{ answer: "7", verdict: "approved" }]);
});

test("a lead learns that their answers have outrun the result, and brings it up to date", async () => {
  await answerAll(world.lead, married);
  await updateContact(world.admin, { contactId: world.lead.actor.contactId, birthDate: "1986-06-01" });
  const { isOutdated, steps } = await getRegistration(world.lead);
  await saveStep(world.lead, { groupId: steps.at(-1).id });
  expect([isOutdated, await getRegistration(world.lead)]).toMatchObject([
    true,
    { isOutdated: false, result: { total: 66 } },
  ]);
});
