import { eq } from "drizzle-orm";
import { z } from "zod";
import { optionLists } from "~db/schema/questions";
import { questionTypes } from "~db/vocabulary";
import { defineOperation } from "~/access/operation.server";
import { nameCurrencies } from "~/features/firm/region.server";
import { localize } from "~/i18n/languages";
import { anyText, id, optional } from "~/platform/input/fields.server";
import { byName } from "~/platform/names";
import { formatDecimal } from "~/platform/numbers";
import { found } from "~/platform/refusal";
import { fold } from "~/platform/words";
import { asChoices, loadQuestions } from "./catalogue.server";
import { describeCondition } from "./edit-condition.server";
import { isAnswered, listUses } from "./uses.server";
import { wordCondition } from "./wording.server";

export const oneQuestion = z.object({ questionId: id });

export const listQuestions = defineOperation({
  needs: "forms:manage",
  input: z.object({
    q: optional(anyText(200)),
    categoryId: optional(id),
    type: optional(z.enum(questionTypes)),
  }),

  async run(context, { q, categoryId, type }) {
    const { db, language } = context;
    const all = await loadQuestions(db);
    const words = fold(q ?? "").split(/\s+/);
    return all
      .filter(
        (question) =>
          (!categoryId || question.categoryId === categoryId) && (!type || question.type === type),
      )
      .filter(({ code, labels }) =>
        words.every((word) => fold([code, ...Object.values(labels)].join(" ")).includes(word)),
      )
      .map((question) => ({
        id: question.id,
        code: question.code,
        type: question.type,
        categoryId: question.categoryId,
        name: localize(question.labels, language),
        onlyIf: question.condition && wordCondition(context, all, question.condition),
        isRetired: question.archivedAt !== null,
      }))
      .sort(byName(language, { ignorePunctuation: true }));
  },
});

export const getQuestion = defineOperation({
  needs: "forms:manage",
  input: oneQuestion,

  async run(context, { questionId }) {
    const { db, language, firm } = context;
    const all = await loadQuestions(db);
    const {
      options: _options,
      conditions: _conditions,
      archivedAt,
      ...question
    } = found(all.filter((each) => each.id === questionId));
    const [list] = question.listId
      ? await db.select().from(optionLists).where(eq(optionLists.id, question.listId))
      : [];
    const asTyped = (bound?: number): string =>
      bound === undefined ? "" : formatDecimal(bound, firm.locale);

    return {
      ...question,
      isRetired: archivedAt !== null,
      name: localize(question.labels, language),
      list: list ? { id: list.id, name: localize(list.names, language) } : null,
      minimum: asTyped(question.validation.minimum),
      maximum: asTyped(question.validation.maximum),
      currency: question.validation.currency ?? firm.currency,
      currencies: question.type === "money" ? nameCurrencies(language) : [],
      condition: describeCondition(context, all, question.condition),
      others: asChoices(
        all.filter((each) => each.id !== questionId),
        language,
      ),
      uses: await listUses(db, question, language),
      isAnswered: await isAnswered(db, question),
    };
  },
});
