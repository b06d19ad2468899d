/**
 * One line of the report. With no target, it is neither met nor missed.
 * @typedef {{ work: string, figure: string, target?: string, isMet?: boolean }} Row
 */
import { loadavg } from "node:os";

/** @param {number[]} values @param {number} share */
export const percentile = (values, share) =>
  values.toSorted((one, other) => one - other)[Math.floor(values.length * share)] ?? NaN;

/** @param {number[]} values */
export const median = (values) => percentile(values, 0.5);

/** @param {number} value */
export const show = (value) => value.toLocaleString("en", { maximumFractionDigits: value < 10 ? 1 : 0 });

/** The median, with the least and the most. @param {number[]} values */
export const showSpread = (values, unit = "") =>
  `${show(median(values))}${unit} (${show(Math.min(...values))} to ${show(Math.max(...values))})`;

/** As Markdown, for docs/performance.md. @param {string} part @param {Row[]} rows */
export function print(part, rows) {
  console.log(
    `\n${part}, ending at load ${show(loadavg()[0] ?? 0)}\n\n| Work | Figure | Target | |\n|-|-|-|-|`,
  );
  for (const { work, figure, target, isMet } of rows)
    console.log(
      `| ${work} | ${figure} | ${target ?? ""} | ${target ? (isMet ? "met" : "**missed**") : ""} |`,
    );
}
