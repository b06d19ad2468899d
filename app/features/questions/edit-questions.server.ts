import { eq, sql } from "drizzle-orm";
import type { PgUpdateSetSource } from "drizzle-orm/pg-core";
import { z } from "zod";
import { only, type Transaction } from "~db/client.server";
import { nextPosition, placeAt } from "~db/ordering";
import { optionLists, questions, type Validation } from "~db/schema/questions";
import { contactFields, questionTypes } from "~db/vocabulary";
import { defineOperation, type Context } from "~/access/operation.server";
import { localize } from "~/i18n/languages";
import { recordEvent } from "~/platform/events/record.server";
import { flag, id, optional, wholeNumber } from "~/platform/input/fields.server";
import { currency as currencyCode } from "~/platform/input/money.server";
import { optionalTranslations, requiredTranslations } from "~/platform/input/translations.server";
import { conflict, found, invalidField } from "~/platform/refusal";
import { isOfCountries, loadQuestions, type Question } from "./catalogue.server";
import { requireCategory } from "./categories.server";
import { contactFieldsOf } from "./contact-fields";
import { applyConditionChange, conditionChange } from "./edit-condition.server";
import { changeForms, codeFor, newCode, readNumber, optionalNumber } from "./editing.server";
import { oneQuestion } from "./get-questions.server";
import { requireSoundConditions } from "./registration.server";
import { isAnswered, listUses } from "./uses.server";

const labels = requiredTranslations(300);

const orderIn = (categoryId: string | null) => ({
  key: questions.id,
  position: questions.position,
  within: sql`${questions.categoryId} is not distinct from ${categoryId}`,
});

const newQuestion = z.object({
  labels,
  type: z.enum(questionTypes),
  code: newCode,
  listId: optional(id),
  categoryId: optional(id),
});

/** Its code, type and list never change, since answers and rules depend on them. The caller is in `changeForms`. */
export async function insertQuestion(tx: Transaction, context: Context, input: z.output<typeof newQuestion>) {
  const { labels, type, categoryId = null } = input;
  const taken = (await tx.select({ code: questions.code }).from(questions)).map(({ code }) => code);
  if (input.code && taken.includes(input.code)) throw invalidField("code", "forms.codeTaken");
  await requireCategory(tx, categoryId);

  const hasList = type === "one_of" || type === "several_of";
  const [list] =
    hasList && input.listId
      ? await tx.select().from(optionLists).where(eq(optionLists.id, input.listId))
      : [];
  if (hasList && !list) throw invalidField("listId", "forms.needsList");

  const code = input.code ?? codeFor(localize(labels, context.language), taken);
  const blank = { helps: {}, validation: {}, isRequired: true, position: nextPosition(orderIn(categoryId)) };
  const { id: questionId } = only(
    await tx
      .insert(questions)
      .values({ ...blank, code, type, labels, categoryId, listId: list?.id })
      .returning(),
  );
  await recordEvent(tx, context, { type: "form.questionSaved", questionId });
  return { questionId, code };
}

export async function relabelQuestion(tx: Transaction, questionId: string, texts: Question["labels"]) {
  await tx.update(questions).set({ labels: texts }).where(eq(questions.id, questionId));
}

export const createQuestion = defineOperation({
  needs: "forms:manage",
  input: newQuestion,
  run: (context, input) => changeForms(context, (tx) => insertQuestion(tx, context, input)),
});

type Columns = PgUpdateSetSource<typeof questions>;

function changeQuestion(
  context: Context,
  questionId: string,
  change: (tx: Transaction, question: Question, all: Question[]) => Promise<Columns> | Columns,
) {
  return changeForms(context, async (tx) => {
    const all = await loadQuestions(tx);
    const columns = await change(tx, found(all.filter((each) => each.id === questionId)), all);
    await tx.update(questions).set(columns).where(eq(questions.id, questionId));
    await requireSoundConditions(tx, context);
    await recordEvent(tx, context, { type: "form.questionSaved", questionId });
  });
}

const limits = z.object({
  minimum: optionalNumber,
  maximum: optionalNumber,
  isWhole: flag,
  when: optional(z.enum(["past", "future"])),
  currency: optional(currencyCode),
});

function readValidation(
  context: Context,
  { isWhole, when, currency, ...input }: z.output<typeof limits>,
): Validation {
  const minimum = readNumber(context, "minimum", input.minimum) ?? undefined;
  const maximum = readNumber(context, "maximum", input.maximum) ?? undefined;
  if ((minimum ?? -Infinity) > (maximum ?? Infinity)) throw invalidField("maximum", "forms.belowMinimum");
  return { minimum, maximum, isWhole, when: when ?? undefined, currency: currency ?? undefined };
}

export const updateQuestion = defineOperation({
  needs: "forms:manage",
  input: oneQuestion.extend({
    labels,
    helps: optionalTranslations(1000),
    isRequired: flag,
    categoryId: optional(id),
    contactField: optional(z.enum(contactFields)),
    ...limits.shape,
  }),

  run: (
    context,
    { questionId, labels, helps, isRequired, categoryId = null, contactField = null, ...input },
  ) =>
    changeQuestion(context, questionId, async (tx, question) => {
      await requireCategory(tx, categoryId);
      const fits = !contactField || contactFieldsOf[question.type]?.includes(contactField);
      if (!fits || (contactField === "nationality" && !isOfCountries(question)))
        throw invalidField("contactField", "forms.wrongDetail");
      // The answers already given would stay behind, out of sight.
      if (contactField !== question.contactField && (await isAnswered(tx, question)))
        throw invalidField("contactField", "forms.alreadyAnswered");

      const position = categoryId === question.categoryId ? undefined : nextPosition(orderIn(categoryId));
      return {
        labels,
        helps,
        isRequired,
        categoryId,
        position,
        contactField,
        validation: readValidation(context, input),
      };
    }),
});

export const editQuestionCondition = defineOperation({
  needs: "forms:manage",
  input: oneQuestion.extend(conditionChange.shape),

  run: (context, { questionId, ...change }) =>
    changeQuestion(context, questionId, (_tx, question, all) => {
      const condition = applyConditionChange(context, all, question.condition, change);
      return { condition: condition.tests.length > 0 ? condition : null };
    }),
});

export const restoreQuestion = defineOperation({
  needs: "forms:manage",
  input: oneQuestion,
  run: (context, { questionId }) => changeQuestion(context, questionId, () => ({ archivedAt: null })),
});

export const moveQuestion = defineOperation({
  needs: "forms:manage",
  input: oneQuestion.extend({ position: wholeNumber(1) }),

  run: (context, { questionId, position }) =>
    changeForms(context, async (tx) => {
      const { categoryId } = found(await tx.select().from(questions).where(eq(questions.id, questionId)));
      await placeAt(tx, orderIn(categoryId), questionId, position);
    }),
});

/** One that has been answered is retired instead. */
export const removeQuestion = defineOperation({
  needs: "forms:manage",
  input: oneQuestion,

  run: (context, { questionId }) =>
    changeForms(context, async (tx) => {
      const isIt = eq(questions.id, questionId);
      const question = found(await tx.select().from(questions).where(isIt));
      const uses = (await listUses(tx, question, context.language)).map(({ name }) => name).join(", ");
      if (uses) throw conflict("forms.inUse", { values: { uses } });

      const isRetired = await isAnswered(tx, question);
      if (isRetired) await tx.update(questions).set({ archivedAt: context.now() }).where(isIt);
      else await tx.delete(questions).where(isIt);
      await recordEvent(tx, context, {
        type: "form.deleted",
        title: localize(question.labels, context.language),
      });
      return { isRetired };
    }),
});
