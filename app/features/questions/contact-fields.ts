import type { contactFields, QuestionType } from "~db/vocabulary";

/** The details of a contact that each type of question can stand for. */
export const contactFieldsOf: Partial<Record<QuestionType, (typeof contactFields)[number][]>> = {
  date: ["birthDate"],
  phone: ["phone"],
  text: ["address", "city"],
  one_of: ["nationality"],
};
