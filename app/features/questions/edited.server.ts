import { isDeepStrictEqual } from "node:util";
import { z } from "zod";
import { optional, orJsonText } from "~/platform/input/fields.server";

/** What each field held when the page was drawn, by the question's code. */
export const formBase = optional(orJsonText(z.record(z.string(), z.array(z.string()))));

const asTyped = (sent: unknown): unknown[] =>
  [sent]
    .flat()
    .filter((each) => each !== "")
    .map((each) => (typeof each === "string" ? each.replaceAll("\r\n", "\n") : each));

/** Leaves out what was not touched, so that a page left open does not undo someone else's correction. */
export function onlyEdited(sent: Record<string, unknown>, base: z.output<typeof formBase>) {
  return Object.fromEntries(
    Object.entries(sent).filter(([code, value]) => !isDeepStrictEqual(asTyped(value), base?.[code])),
  );
}
