import { inArray } from "drizzle-orm";
import type { Database } from "~db/client.server";
import { questions } from "~db/schema/questions";
import { ratingGroups } from "~db/schema/rating";
import { defineOperation, noInput } from "~/access/operation.server";
import { changeForms } from "~/features/questions/editing.server";
import { conflict } from "~/platform/refusal";
import { neededForGrid } from "./needs";
import { questionTexts } from "./skilled-worker-texts";
import { buildSkilledWorkerGrid, passMark } from "./skilled-worker.server";

const gridCodes = Object.keys(questionTexts);

/** The points of two matrices would add up to a total that means nothing, so the grid joins no other. */
async function inspectMatrix(db: Database) {
  const taken = await db
    .select({ code: questions.code })
    .from(questions)
    .where(inArray(questions.code, gridCodes))
    .orderBy(questions.code);
  const hasGroups = (await db.$count(ratingGroups)) > 0;
  const codes = taken.map(({ code }) => code).join(", ");

  if (hasGroups) return { state: taken.length === gridCodes.length ? "loaded" : "ownMatrix", codes } as const;
  return { state: taken.length > 0 ? "codesTaken" : "available", codes } as const;
}

export const getStarterGrid = defineOperation({
  needs: neededForGrid,
  input: noInput,
  run: async ({ db }) => ({ ...(await inspectMatrix(db)), questionCount: gridCodes.length, passMark }),
});

export const loadStarterGrid = defineOperation({
  needs: neededForGrid,
  input: noInput,

  run: (context) =>
    changeForms(context, async (tx) => {
      const { state, codes } = await inspectMatrix(tx);
      if (state === "loaded") return;
      if (state !== "available") throw conflict(`starters.${state}`, { values: { codes } });
      await buildSkilledWorkerGrid({ ...context, db: tx });
    }),
});
