import { and, eq } from "drizzle-orm";
import { nextPosition, placeAt, type Ordering } from "~db/ordering";
import { moduleQuestions } from "~db/schema/modules";
import { defineOperation } from "~/access/operation.server";
import { loadQuestions } from "~/features/questions/catalogue.server";
import { id, listOf, text, wholeNumber } from "~/platform/input/fields.server";
import { invalidField } from "~/platform/refusal";
import { oneModule } from "../catalogue.server";
import { changeModule, noDates, setColumns } from "./edit-modules.server";

const orderIn = (moduleId: string): Ordering => ({
  key: moduleQuestions.questionId,
  position: moduleQuestions.position,
  within: eq(moduleQuestions.moduleId, moduleId),
});

const onePlaced = oneModule.extend({ questionId: id });

export const addModuleQuestions = defineOperation({
  needs: "forms:manage",
  input: oneModule.extend({ codes: listOf(text(60), 200, 1) }),

  run: (context, { moduleId, codes }) =>
    changeModule(context, moduleId, async (tx) => {
      const all = await loadQuestions(tx);
      for (const value of codes) {
        const question = all.find(({ code, archivedAt }) => code === value && !archivedAt);
        if (!question) throw invalidField("codes", "answers.notOffered", { value });
        await tx
          .insert(moduleQuestions)
          .values({ moduleId, questionId: question.id, position: nextPosition(orderIn(moduleId)) })
          .onConflictDoNothing();
      }
    }),
});

export const moveModuleQuestion = defineOperation({
  needs: "forms:manage",
  input: onePlaced.extend({ position: wholeNumber(1) }),
  run: (context, { moduleId, questionId, position }) =>
    changeModule(context, moduleId, (tx) => placeAt(tx, orderIn(moduleId), questionId, position)),
});

/** Its answers are kept, and show again if it is put back. */
export const removeModuleQuestion = defineOperation({
  needs: "forms:manage",
  input: onePlaced,

  run: (context, { moduleId, questionId }) =>
    changeModule(context, moduleId, async (tx, { startQuestionId, endQuestionId }) => {
      await tx
        .delete(moduleQuestions)
        .where(and(eq(moduleQuestions.moduleId, moduleId), eq(moduleQuestions.questionId, questionId)));
      if ([startQuestionId, endQuestionId].includes(questionId)) await setColumns(tx, moduleId, noDates);
    }),
});
