/** Canada's Federal Skilled Worker grid (SOR/2002-227, sections 75 to 83), entered as its screens would enter it. */
import type { Answer } from "~db/schema/questions";
import type { Operator, QuestionType } from "~db/vocabulary";
import type { Context } from "~/access/operation.server";
import { saveCategory } from "~/features/questions/categories.server";
import {
  createQuestion,
  editQuestionCondition,
  updateQuestion,
} from "~/features/questions/edit-questions.server";
import { saveList } from "~/features/questions/lists/lists.server";
import { addOptions } from "~/features/questions/lists/options.server";
import { saveThresholds } from "~/features/rating/editor/groups.server";
import { addItems } from "~/features/rating/editor/items.server";
import {
  editRuleCondition,
  saveConditionRule,
  saveQuestionRule,
} from "~/features/rating/editor/rules.server";
import { saveGroup } from "~/features/rating/editor/save-group.server";
import { inThree } from "./in-three";
import { abilities, educationLines, groupTexts, questionTexts, ruleTexts } from "./skilled-worker-texts";

type Test = [question: string, operator: Operator, value: Answer];

export const passMark = 67;

export async function buildSkilledWorkerGrid(context: Context): Promise<void> {
  const { categoryId } = await saveCategory(context, {
    names: inThree("Trabajador calificado | Skilled worker | Travailleur qualifié"),
  });
  const { listId } = await saveList(context, {
    names: inThree("Niveles de estudio | Levels of education | Niveaux d’études"),
  });
  await addOptions({ ...context, language: "es" }, { listId, lines: educationLines });

  async function addGroup(
    key: keyof typeof groupTexts,
    settings: Parameters<typeof saveGroup>[1],
  ): Promise<string> {
    const [names, descriptions] = groupTexts[key].map(inThree);
    return (
      await saveGroup(context, {
        translations: names,
        descriptionTranslations: descriptions,
        categoryId,
        ...settings,
      })
    ).id;
  }

  async function ask(
    groupId: string,
    code: string,
    type: QuestionType,
    settings = {},
    onlyIf?: string,
  ): Promise<void> {
    const [labels, helps] = (questionTexts[code] ?? []).map(inThree);
    const { questionId } = await createQuestion(context, { code, type, labels, listId, categoryId });
    await updateQuestion(context, { questionId, labels, helps, categoryId, isRequired: true, ...settings });
    if (onlyIf)
      await editQuestionCondition(context, {
        questionId,
        change: "add",
        question: onlyIf,
        operator: "is",
        value: true,
      });
    await addItems(context, { groupId, itemList: [code] });
  }

  const givePoints = (
    groupId: string,
    question: string,
    points: Record<string, number>,
    name = ruleTexts[question],
  ) => saveQuestionRule(context, { groupId, question, points, names: name ? inThree(name) : {} });

  function giveBands(groupId: string, question: string, bands: [from: number, points: number][]) {
    const column = (index: 0 | 1) => Object.fromEntries(bands.map((band, row) => [row, band[index]]));
    return saveQuestionRule(context, { groupId, question, from: column(0), points: column(1) });
  }

  /** With no points it is a gate. */
  async function addConditionRule(
    groupId: string,
    key: string,
    tests: Test[],
    points?: number,
  ): Promise<void> {
    const names = inThree(ruleTexts[key] ?? "");
    const { ruleId } = await saveConditionRule(context, {
      groupId,
      kind: points ? "combination" : "gate",
      names,
      points,
    });
    for (const [question, operator, value] of tests) {
      await editRuleCondition(context, { groupId, ruleId, change: "add", question, operator, value });
    }
  }

  const level = { minimum: 0, maximum: 12, isWhole: true };
  const eachAbility = (language: string, floor: number): Test[] =>
    abilities.map((ability) => [`${language}_${ability}`, "atLeast", floor]);

  const age = await addGroup("age", { icon: "cake", deletable: false });
  await ask(age, "birth_date", "date", { contactField: "birthDate" });
  await giveBands(age, "birth_date", [
    [18, 12],
    ...Array.from({ length: 12 }, (_unused, year): [number, number] => [36 + year, 11 - year]),
  ]);

  const education = await addGroup("education", { icon: "graduation-cap" });
  await ask(education, "education", "one_of");
  await givePoints(education, "education", {
    secondary: 5,
    one_year: 15,
    two_year: 19,
    three_year: 21,
    two_credentials: 22,
    masters: 23,
    doctorate: 25,
  });
  await addConditionRule(education, "schooling", [["education", "isNot", ["none"]]]);

  const first = await addGroup("firstLanguage", { icon: "languages" });
  for (const ability of abilities) {
    await ask(first, `first_${ability}`, "number", level);
    await giveBands(first, `first_${ability}`, [
      [7, 4],
      [8, 5],
      [9, 6],
    ]);
  }
  await addConditionRule(first, "languageFloor", eachAbility("first", 7));

  const second = await addGroup("secondLanguage", {
    icon: "languages",
    enablingQuestions: true,
    enablingQuestionsCode: "has_second_language",
    enablingQuestionsTranslations: inThree(questionTexts.has_second_language?.[0] ?? ""),
  });
  for (const ability of abilities) await ask(second, `second_${ability}`, "number", level);
  await addConditionRule(second, "secondLanguage", eachAbility("second", 5), 4);

  const experience = await addGroup("experience", { icon: "briefcase" });
  await ask(experience, "experience_years", "number", { minimum: 0 });
  await giveBands(experience, "experience_years", [
    [1, 9],
    [2, 11],
    [4, 13],
    [6, 15],
  ]);
  await addConditionRule(experience, "oneYear", [["experience_years", "atLeast", 1]]);

  const offer = await addGroup("offer", { icon: "plane" });
  await ask(offer, "arranged_employment", "yes_no");
  await givePoints(offer, "arranged_employment", { true: 10 });

  const adaptability = await addGroup("adaptability", { icon: "sprout", cap: 10 });
  await givePoints(adaptability, "arranged_employment", { true: 5 });
  for (const [code, points] of Object.entries({
    worked_in_canada: 10,
    studied_in_canada: 5,
    relative_in_canada: 5,
  })) {
    await ask(adaptability, code, "yes_no");
    await givePoints(adaptability, code, { true: points });
  }
  await ask(adaptability, "spouse_accompanies", "yes_no");
  for (const code of ["spouse_language", "spouse_studied", "spouse_worked"]) {
    await ask(adaptability, code, "yes_no", {}, "spouse_accompanies");
    await givePoints(adaptability, code, { true: 5 });
  }

  await saveThresholds(context, { approveScore: passMark, rejectScore: passMark });
}
