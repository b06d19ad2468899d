import type { Answers } from "~db/schema/questions";
import type { Actor } from "~/access/actor";
import { loadRegistration } from "~/features/rating/load-matrix.server";
import { saveStep } from "~/features/rating/steps.server";
import { abilities } from "~/features/starters/skilled-worker-texts";
import type { Stage } from "./stage";

/** An adviser takes a lead through the skilled worker grid. */
export async function answerGrid(stage: Stage, adviser: Actor, contactId: string): Promise<void> {
  const fluency = stage.pick([6, 7, 7, 8, 8, 8, 9, 9]);
  const yesIn = (percent: number, ...codes: string[]) =>
    codes.map((code) => [code, stage.chance(percent)] as const);
  const answers: Answers = Object.fromEntries([
    [
      "education",
      stage.pick(["secondary", "two_year", "three_year", "three_year", "two_credentials", "masters"]),
    ],
    ["experience_years", stage.pick([1, 2.5, 3, 4, 5, 8])],
    ...abilities.map((ability) => [`first_${ability}`, fluency + stage.between(0, 1)] as const),
    ...abilities.map((ability) => [`second_${ability}`, stage.between(4, 7)] as const),
    ...yesIn(45, "spouse_accompanies", "spouse_language"),
    ...yesIn(20, "has_second_language", "relative_in_canada"),
    ...yesIn(
      6,
      "arranged_employment",
      "worked_in_canada",
      "studied_in_canada",
      "spouse_studied",
      "spouse_worked",
    ),
  ] as [string, Answers[string]][]);

  for (const { id: groupId } of (await loadRegistration(stage.services.db)).groups) {
    await saveStep(stage.as(adviser), { contactId, groupId, answers });
  }
}
