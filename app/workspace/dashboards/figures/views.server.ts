import { z } from "zod";
import { today, type Context } from "~/access/operation.server";
import { optional } from "~/platform/input/fields.server";
import { daysEnding, periodLengths, usualLength, type Span } from "./period";

export const periodInput = z.object({
  days: optional(z.enum(periodLengths)).describe(`The days that end today, by default ${usualLength}`),
});

export const readPeriod = (context: Context, { days }: z.output<typeof periodInput>): Span =>
  daysEnding(today(context), Number(days ?? usualLength));

export const spanView = z.object({ from: z.string(), until: z.string() });

export const figureView = z.object({
  value: z.union([z.number(), z.string()]).describe("An amount is an exact decimal in text"),
  currency: z.string().nullable(),
  link: z.string().describe("The page that lists what it was made of"),
});
export type Figure = z.infer<typeof figureView>;

/** Null is what the viewer may not see, or what nobody has recorded. */
export const figureIfAny = figureView.nullable();

const chartOf = <Row extends z.ZodRawShape>(row: Row) =>
  z.object({
    series: z.array(z.string()),
    rows: z.array(z.object({ ...row, figures: z.array(figureIfAny).describe("One for each series") })),
  });

export const timelineView = chartOf(spanView.shape);
export type Timeline = z.infer<typeof timelineView>;

export const breakdownView = chartOf({
  facet: z.string(),
  name: z.string().nullable().describe("Null where the facet is a code"),
});
export type Breakdown = z.infer<typeof breakdownView>;

export const entryKinds = [
  "step",
  "task",
  "meeting",
  "deadline",
  "visitor",
  "view",
  "signIn",
  "inquiry",
  "contact",
  "contract",
  "payment",
  "refund",
  "instalment",
  "expense",
  "budget",
] as const;
export type EntryKind = (typeof entryKinds)[number];

export const entryView = z.object({
  id: z.string(),
  kind: z.enum(entryKinds),
  date: z.string(),
  at: z.string().nullable(),
  title: z.string().nullable(),
  contact: z.string().nullable(),
  facet: z.string().nullable(),
  facetName: z.string().nullable(),
  amount: z.string().nullable(),
  currency: z.string().nullable(),
  status: z.enum(["completed", "pending"]).nullable(),
  isLate: z.boolean().describe("Pending, and past its date"),
  link: z.string().nullable(),
});
export type Entry = z.infer<typeof entryView>;
