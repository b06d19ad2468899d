import type { QuestionType } from "~db/vocabulary";

/** How each type of question earns points by itself. The others can only be tested in a condition. */
export const ruleKindOf: Partial<Record<QuestionType, "options" | "bands" | "age">> = {
  yes_no: "options",
  one_of: "options",
  several_of: "options",
  number: "bands",
  money: "bands",
  date: "age",
};
