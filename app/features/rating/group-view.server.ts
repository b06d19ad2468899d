import { z } from "zod";
import { questionTypes, languages } from "~db/vocabulary";
import { offeredOptions } from "~/features/questions/catalogue.server";
import { namedView } from "~/features/users/views.server";
import { localize, type Language } from "~/i18n/languages";
import type { GroupRow, LoadedGroup } from "./load-matrix.server";

const texts = z.partialRecord(z.enum(languages), z.string());

const itemView = z.object({
  id: z.string(),
  code: z.string(),
  type: z.enum(questionTypes),
  name: z.string(),
  translations: texts,
  required: z.boolean(),
  options: z.array(namedView),
});

export const groupView = z.object({
  id: z.string(),
  name: z.string(),
  description: z.string().nullable(),
  approveScore: z.number(),
  rejectScore: z.number(),
  cap: z.number().nullable(),
  priority: z.int(),
  icon: z.string().nullable(),
  image: z.string().nullable(),
  translations: texts,
  descriptionTranslations: texts,
  itemList: z.array(itemView),
  deletable: z.boolean(),
  enablingQuestions: z.boolean(),
  enablingQuestionsCode: z.string().nullable(),
  enablingQuestionsLabel: z.string().nullable(),
  enablingQuestionsTranslations: texts,
  categoryId: z.string().nullable(),
});
export type GroupView = z.infer<typeof groupView>;

export const imageOf = ({ id, imageId, imageLink }: GroupRow): string | null =>
  imageId ? `/api/v1/rating-group/${id}/image/${imageId}` : imageLink;

export function toGroupView(group: LoadedGroup, language: Language): GroupView {
  const { enabling, items } = group;
  return groupView.parse({
    ...group,
    image: imageOf(group),
    itemList: items.map((question) => ({
      ...question,
      name: localize(question.labels, language),
      translations: question.labels,
      required: question.isRequired,
      options: offeredOptions(question, language),
    })),
    enablingQuestionsCode: enabling?.code ?? null,
    enablingQuestionsLabel: enabling && localize(enabling.labels, language),
    enablingQuestionsTranslations: enabling?.labels ?? {},
  });
}
