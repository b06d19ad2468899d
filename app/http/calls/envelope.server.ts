import { z } from "zod";
import { parseInput } from "~/platform/input/parse.server";
import type { Call } from "./define.server";

/** A body whose fields come inside one named object, with the id beside it: `{id, tag: {title}}`. */
export function enveloped(
  name: string,
  fields: z.ZodObject,
  { withId = false } = {},
): Required<Pick<NonNullable<Call["body"]>, "schema" | "toInput">> {
  const envelope = z.object({ [name]: z.looseObject({}) });
  return {
    schema: z.object({ ...(withId && { id: z.string() }), [name]: fields }),
    toInput: (_visit, values) =>
      Promise.resolve({ ...parseInput(envelope, values)[name], ...(withId && { id: values.id }) }),
  };
}
