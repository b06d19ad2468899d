import { and, eq } from "drizzle-orm";
import type { Transaction } from "~db/client.server";
import { placeAt } from "~db/ordering";
import { groupQuestions } from "~db/schema/rating";
import { defineOperation } from "~/access/operation.server";
import type { Question } from "~/features/questions/catalogue.server";
import { id, listOf, text, wholeNumber } from "~/platform/input/fields.server";
import { found, invalidField } from "~/platform/refusal";
import { loadRegistration, type Registration } from "../load-matrix.server";
import { changeGroup, oneGroup } from "./groups.server";

export const groupAsking = ({ groups }: Registration, question: Question) =>
  groups.find(({ enabling, items }) => [enabling, ...items].some((each) => each?.id === question.id));

/** Nobody is asked the same thing in two steps. */
export function requireNotAskedYet(registration: Registration, question: Question, field: string): void {
  const group = groupAsking(registration, question);
  if (group) throw invalidField(field, "rating.askedElsewhere", { code: question.code, group: group.name });
}

/** Each question is named by its id or its code. */
export async function replaceItems(tx: Transaction, groupId: string, named: string[]): Promise<void> {
  await tx.delete(groupQuestions).where(eq(groupQuestions.groupId, groupId));
  const registration = await loadRegistration(tx);
  const questions = named.map((value) => {
    const question = registration.questions.find(
      ({ id, code, archivedAt }) => [id, code].includes(value) && !archivedAt,
    );
    if (!question) throw invalidField("itemList", "answers.notOffered", { value });
    requireNotAskedYet(registration, question, "itemList");
    return question;
  });
  const rows = [...new Set(questions)].map((question, index) => ({
    groupId,
    questionId: question.id,
    position: index + 1,
  }));
  if (rows.length > 0) await tx.insert(groupQuestions).values(rows);
}

export const addItems = defineOperation({
  needs: "rating:manage",
  input: oneGroup.extend({ itemList: listOf(text(60), 200, 1) }),

  run: (context, { groupId, itemList }) =>
    changeGroup(context, groupId, async (tx) => {
      const { items } = found((await loadRegistration(tx)).groups.filter((group) => group.id === groupId));
      await replaceItems(tx, groupId, [...items.map(({ code }) => code), ...itemList]);
    }),
});

const oneItem = oneGroup.extend({ questionId: id });

export const moveItem = defineOperation({
  needs: "rating:manage",
  input: oneItem.extend({ position: wholeNumber(1) }),

  run: (context, { groupId, questionId, position }) =>
    changeGroup(context, groupId, (tx) => {
      const within = eq(groupQuestions.groupId, groupId);
      return placeAt(
        tx,
        { key: groupQuestions.questionId, position: groupQuestions.position, within },
        questionId,
        position,
      );
    }),
});

export const removeItem = defineOperation({
  needs: "rating:manage",
  input: oneItem,

  run: (context, { groupId, questionId }) =>
    changeGroup(context, groupId, async (tx) => {
      await tx
        .delete(groupQuestions)
        .where(and(eq(groupQuestions.groupId, groupId), eq(groupQuestions.questionId, questionId)));
    }),
});
