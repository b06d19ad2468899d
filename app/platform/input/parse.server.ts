import type { z } from "zod";
import type { ErrorCode } from "~/i18n/keys";
import { invalid, type Reason } from "../refusal";

/** Checks input against a schema, and refuses it with a reason for each field that is wrong. */
export function parseInput<Schema extends z.ZodType>(schema: Schema, input: unknown): z.output<Schema> {
  const result = schema.safeParse(nest(input), { reportInput: true });
  if (result.success) return result.data;

  const fields: Record<string, Reason> = {};
  for (const issue of result.error.issues) fields[fieldAt(issue.path)] ??= explain(issue);
  throw invalid(fields);
}

/** A form has no objects, and sends `names.es` for what JSON sends as `{names: {es}}`. */
function nest(input: unknown): unknown {
  if (typeof input !== "object" || !input || Array.isArray(input)) return input;
  const nested = new Map<string, unknown>();
  for (const [name, value] of Object.entries(input as Record<string, unknown>)) {
    const [outer = "", inner] = name.split(/\.(.*)/s);
    nested.set(outer, inner === undefined ? value : { ...(nested.get(outer) as object), [inner]: value });
  }
  return Object.fromEntries(nested);
}

/** The name of the form's field. A list is one field, whichever of its entries is wrong. */
const fieldAt = ([outer = "body", inner]: PropertyKey[]): string =>
  typeof inner === "string" ? `${String(outer)}.${inner}` : String(outer);

function explain(issue: z.core.$ZodIssue): Reason {
  const isMissing = issue.input === undefined || issue.input === null || issue.input === "";
  if (issue.code === "custom" && issue.params) {
    const value = typeof issue.input === "string" ? issue.input.slice(0, 80) : "";
    return { code: issue.params.code as ErrorCode, values: { value } };
  }
  if (isMissing) return { code: "input.required" };

  switch (issue.code) {
    case "too_small": {
      const values = { minimum: Number(issue.minimum) };
      if (issue.origin === "array") return { code: "input.required" };
      return { code: issue.origin === "string" ? "input.tooShort" : "input.tooSmall", values };
    }
    case "too_big": {
      const values = { maximum: Number(issue.maximum) };
      if (issue.origin === "array") return { code: "input.tooMany", values };
      return { code: issue.origin === "string" ? "input.tooLong" : "input.tooLarge", values };
    }
    case "invalid_value":
      return { code: "input.notAnOption", values: { options: issue.values.map(String).join(", ") } };
    case "invalid_type":
      return { code: ["int", "number"].includes(issue.expected) ? "input.wholeNumber" : "input.wrongType" };
    default:
      return { code: "input.wrongType" };
  }
}
