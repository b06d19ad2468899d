import type { ZxcvbnFactory } from "@zxcvbn-ts/core";
import { invalidField } from "~/platform/refusal";

let judge: Promise<ZxcvbnFactory> | undefined;

async function loadJudge(): Promise<ZxcvbnFactory> {
  const [core, common] = await Promise.all([import("@zxcvbn-ts/core"), import("@zxcvbn-ts/language-common")]);
  return new core.ZxcvbnFactory({
    dictionary: common.dictionary,
    graphs: common.adjacencyGraphs,
    maxLength: 64,
  });
}

/** Length alone lets `passwordpassword` through. This refuses only what would be among the first guesses. */
export async function requireUnguessable(password: string): Promise<void> {
  const { guesses } = (await (judge ??= loadJudge())).check(password);
  if (guesses < 100_000) throw invalidField("password", "auth.guessable");
}
