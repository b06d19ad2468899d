import { describe, expect, test } from "vitest";
import { saveQuestionRule } from "~/features/rating/editor/rules.server";
import { saveGroup } from "~/features/rating/editor/save-group.server";
import { saveStep } from "~/features/rating/steps.server";
import { aLead, aList, aQuestion, aStep, showOnlyAfter } from "../../../test/support/forms";
import { anAdministrator } from "../../../test/support/people";
import { createQuestion, editQuestionCondition, removeQuestion } from "./edit-questions.server";
import { getQuestion, listQuestions } from "./get-questions.server";
import { deleteList, getList } from "./lists/lists.server";
import { addOptions, moveOption, removeOption } from "./lists/options.server";

describe("a list", () => {
  test("is filled by pasting, with translations, and pasting again adds only what is new", async () => {
    const admin = { ...(await anAdministrator()), language: "es" };
    const listId = await aList(
      admin,
      '\uFEFFMaestría\tMaster’s\tMaîtrise\r\n\r\n"Técnico" 1 | | | one_year\r\n',
    );
    await addOptions(admin, { listId, lines: "MAESTRIA\nMaestría!" });
    await moveOption(admin, { listId, code: "maestria_2", position: 1 });

    expect((await getList(admin, { listId })).options).toMatchObject([
      { code: "maestria_2" },
      { code: "maestria", names: { es: "Maestría", en: "Master’s", fr: "Maîtrise" } },
      { code: "one_year", names: { es: '"Técnico" 1' } },
    ]);
    await expect(addOptions(admin, { listId, lines: "Uno\n\nDos|||one_year" })).rejects.toMatchObject({
      details: { fields: { lines: { code: "forms.lineCode", values: { line: 3 } } } },
    });
  });

  test("retires the options that a rule or a condition names, and is not deleted while it is asked", async () => {
    const admin = await anAdministrator();
    const listId = await aList(admin);
    await aQuestion(admin, "colour", "one_of", { listId });
    await saveQuestionRule(admin, {
      groupId: await aStep(admin, []),
      question: "colour",
      points: { red: 1 },
    });
    const questionId = await aQuestion(admin, "why", "text");
    await editQuestionCondition(admin, {
      questionId,
      change: "add",
      question: "colour",
      operator: "is",
      value: "green",
    });

    const outcomes = [];
    for (const code of ["red", "green", "blue"])
      outcomes.push((await removeOption(admin, { listId, code })).isRetired);
    expect(outcomes).toEqual([true, true, false]);
    await expect(deleteList(admin, { listId })).rejects.toMatchObject({ code: "forms.inUse" });
  });
});

describe("a condition that loops is refused", () => {
  const loop = { code: "forms.loop" };

  test("however long the chain, which the refusal names", async () => {
    const admin = await anAdministrator();
    const first = await aQuestion(admin, "a", "yes_no");
    await aQuestion(admin, "b", "yes_no", { onlyAfter: "a" });
    await aQuestion(admin, "c", "yes_no", { onlyAfter: "b" });

    await expect(showOnlyAfter(admin, first, "a")).rejects.toMatchObject(loop);
    await expect(showOnlyAfter(admin, first, "c")).rejects.toMatchObject({
      details: { values: { chain: "a → c → b → a" } },
    });
    expect((await getQuestion(admin, { questionId: first })).condition.tests).toEqual([]);
  });

  test("when two people each add a half at once", async () => {
    const admin = await anAdministrator();
    const [one, other] = [await aQuestion(admin, "a", "yes_no"), await aQuestion(admin, "b", "yes_no")];
    const outcomes = await Promise.allSettled([
      showOnlyAfter(admin, one, "b"),
      showOnlyAfter(admin, other, "a"),
    ]);
    expect(outcomes.map(({ status }) => status).sort()).toEqual(["fulfilled", "rejected"]);
  });

  test("when it closes through a group's enabling question", async () => {
    const admin = await anAdministrator();
    await aQuestion(admin, "inside", "yes_no");
    await aQuestion(admin, "door", "yes_no", { onlyAfter: "inside" });
    await expect(
      aStep(admin, ["inside"], { enablingQuestions: true, enablingQuestionsCode: "door" }),
    ).rejects.toMatchObject(loop);
  });
});

test("a code is made from the label, and is never one that is taken", async () => {
  const admin = await anAdministrator();
  const create = (es, code) => createQuestion(admin, { labels: { es }, type: "text", code });
  const codes = [
    (await create("¿Años en Canadá?")).code,
    (await create("Años en Canadá")).code,
    (await create("Constructor")).code,
  ];
  expect(codes).toEqual(["anos_en_canada", "anos_en_canada_2", "constructor_2"]);
  for (const code of ["anos_en_canada", "con espacio", "toString"])
    await expect(create("X", code)).rejects.toMatchObject({ status: 422 });
});

test("a question stays while a form asks it, is retired once answered, and is otherwise deleted", async () => {
  const { admin, lead } = await aLead();
  const [answered, unused] = [
    await aQuestion(admin, "city", "text"),
    await aQuestion(admin, "spare", "text"),
  ];
  const groupId = await aStep(admin, ["city"]);
  await saveStep(lead, { groupId, answers: { city: "Cali" } });
  await expect(removeQuestion(admin, { questionId: answered })).rejects.toMatchObject({
    details: { values: { uses: "Step" } },
  });

  await saveGroup(admin, { id: groupId, itemList: [] });
  for (const questionId of [answered, unused]) await removeQuestion(admin, { questionId });
  expect(await listQuestions(admin)).toMatchObject([{ code: "city", isRetired: true }]);
});
