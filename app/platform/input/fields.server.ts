/**
 * The fields that operations build their input from. Each reads both what a form sends (strings, with ""
 * for empty) and what JSON sends, so one schema serves both.
 */
import { NIL, validate as isUuid } from "uuid";
import { z } from "zod";
import type { ErrorCode } from "~/i18n/keys";
import { parseDay } from "../days";
import { toLocalPath } from "../local-path";
import { isTimeZone } from "../time-zones.server";

/** The options of a Zod check that fails with one of our translated messages. */
export const failWith = (code: ErrorCode): { params: { code: ErrorCode } } => ({ params: { code } });

/** Postgres stores neither NUL nor half a surrogate pair, and a browser sends every new line as CRLF. */
export const storable = (value: string): string =>
  value.toWellFormed().replaceAll("\0", "").replaceAll("\r\n", "\n");

/** Text that is kept as it was typed, spaces and all. */
export const verbatimText = (maximum: number) => z.string().overwrite(storable).max(maximum);

/** Text that may be empty. */
export const anyText = (maximum: number) => z.string().overwrite(storable).normalize().trim().max(maximum);

export const text = (maximum: number) => anyText(maximum).min(1);

const blankToNull = (value: unknown): unknown => (typeof value === "string" && !value.trim() ? null : value);

/** Absent stays `undefined` and blank becomes `null`, so that a change can tell "leave" from "clear". */
export const optional = <Schema extends z.ZodType>(schema: Schema) =>
  z.preprocess(blankToNull, schema.nullable()).optional();

/** Ids are opaque to callers, so a malformed one is simply an id that no row has. */
export const id = z
  .string()
  .min(1)
  .overwrite((value) => (isUuid(value) ? value.toLowerCase() : NIL));

export const day = z
  .string()
  .trim()
  .min(1, { abort: true })
  .refine((value) => parseDay(value) !== null, { ...failWith("input.day"), abort: true })
  .overwrite((value) => parseDay(value) ?? value)
  .meta({ format: "date" });

export const email = text(254)
  .toLowerCase()
  .refine((value) => !value || z.regexes.html5Email.test(value), failWith("input.email"))
  .refine((value) => !value || /@.+\.\w/.test(value), failWith("input.email"));

const webAddress = z.url({ protocol: /^https?$/ });

/** A path on this site or an http(s) address, and so never a `javascript:` one. */
export const link = text(2000).refine(
  (value) => !value || toLocalPath(value) !== null || webAddress.safeParse(value).success,
  failWith("input.link"),
);

export const timeZone = text(100).refine((value) => !value || isTimeZone(value), failWith("input.timeZone"));

/** `1.000` is a thousand in any locale, since a whole number has no three decimals. */
const ungrouped = (typed: string): string =>
  /^\s*[1-9]\d{0,2}([.,]\d{3})+\s*$/.test(typed) ? typed.replace(/[.,]/g, "") : typed;

export const wholeNumber = (minimum: number, maximum = 2 ** 31 - 1) =>
  z.preprocess(
    (value) => (typeof value === "string" && value.trim() ? Number(ungrouped(value)) : blankToNull(value)),
    z.int().min(minimum).max(maximum),
  );

const wordForBoolean = z.stringbool();

// Anything else is refused: a misspelt "true" must not turn an internal note into a message.
function toBoolean(sent: unknown): unknown {
  // A form may send a hidden "false" ahead of its checkbox.
  const value: unknown = Array.isArray(sent) ? sent.at(-1) : sent;
  return typeof value === "string" ? (wordForBoolean.safeParse(value || "false").data ?? value) : value;
}

/** A checkbox, which a form sends only when it is ticked. */
export const flag = z.preprocess(toBoolean, z.boolean()).default(false);

/** A form repeats a name to send a list, so a list of one arrives as a bare value. Blank rows are dropped. */
export const listOf = <Schema extends z.ZodType>(item: Schema, maximum: number, minimum = 0) =>
  z.preprocess(
    (value) => [value].flat().filter((entry) => (blankToNull(entry) ?? null) !== null),
    z.array(item).min(minimum).max(maximum),
  );

/** A structure that a form carries as JSON, in a hidden field. */
export const orJsonText = <Schema extends z.ZodType>(schema: Schema) =>
  z.preprocess((value) => {
    try {
      return typeof value === "string" ? (JSON.parse(value) as unknown) : value;
    } catch {
      return value;
    }
  }, schema);
