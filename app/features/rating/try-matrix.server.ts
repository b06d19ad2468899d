import { z } from "zod";
import { defineOperation, noInput, today } from "~/access/operation.server";
import { describeForm, readForm, sentAnswers, type Sheet } from "~/features/questions/forms.server";
import { day, optional } from "~/platform/input/fields.server";
import { loadRegistration, type Registration } from "./load-matrix.server";
import { describeResult } from "./result-view.server";
import { score } from "./scoring/score";

/** All that the matrix reads, as one form. A trial keeps nothing, so a file is stood in for by a text. */
function sheetOf({ involved }: Registration): Sheet {
  const asked = involved.map((question) =>
    question.type === "file" ? { ...question, type: "text" as const, validation: {} } : question,
  );
  return { asked, known: asked, held: {} };
}

export const getTrialForm = defineOperation({
  needs: "rating:manage",
  input: noInput,
  run: async (context) => describeForm(context, sheetOf(await loadRegistration(context.db))),
});

export const tryMatrix = defineOperation({
  needs: "rating:manage",
  input: z.object({
    answers: sentAnswers,
    asOf: optional(day).describe("The day of scoring. By default, today"),
  }),

  async run(context, input) {
    const registration = await loadRegistration(context.db);
    const { matrix } = registration;
    const asOf = input.asOf ?? today(context);
    const answers = readForm(context, { ...sheetOf(registration), asOf }, input.answers, { isTrial: true });
    return describeResult(context, { matrix, answers, asOf, score: score(matrix, answers, asOf) });
  },
});
