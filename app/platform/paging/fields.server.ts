import { z } from "zod";
import { anyText, flag, optional, wholeNumber } from "../input/fields.server";
import { limits } from "../limits";

export const pagingFields = {
  page: optional(wholeNumber(0, 1_000_000)),
  size: optional(wholeNumber(1, limits.pageSize)),
  after: optional(anyText(2000)).describe("The `next` cursor of a page"),
  before: optional(anyText(2000)).describe("The `previous` cursor of a page"),
  uncounted: optional(flag).describe("Leaves the totals at zero, which is quicker when walking a whole list"),
  countUpTo: optional(wholeNumber(1, limits.countedRows)).describe("Stops counting sooner than at 10,000"),
};

export type Paging = z.output<z.ZodObject<typeof pagingFields>>;

/** `name`, `name,asc` or `name,desc`, for each name that a list can be sorted by. */
export function sortField<Name extends string>(
  names: readonly Name[],
  fallback: `${Name},${"asc" | "desc"}`,
) {
  const choices = names.flatMap((name) => [name, `${name},asc`, `${name},desc`]);
  return optional(z.enum(choices)).transform((choice) => {
    const [name, direction] = (choice ?? fallback).split(",");
    return { name: name as Name, descending: direction === "desc" };
  });
}

export const pageOf = <Row extends z.ZodType>(row: Row) =>
  z.object({
    content: z.array(row),
    totalElements: z.int(),
    totalIsCapped: z.boolean(),
    totalPages: z.int(),
    number: z.int(),
    size: z.int(),
    next: z.string().nullable(),
    previous: z.string().nullable(),
  });
