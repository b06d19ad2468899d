import type { Row } from "./compare.server";

const contextLines = 2;
const fewestFolded = 3;

interface Run {
  isFolded: boolean;
  rows: Row[];
}

/** Parts a difference into what is shown, a change with the lines around it, and what is folded away. */
export function foldRows(rows: Row[]): Run[] {
  const runs: Run[] = [];
  for (const [index, row] of rows.entries()) {
    const around = rows.slice(Math.max(index - contextLines, 0), index + contextLines + 1);
    const isFolded = around.every(({ kind }) => kind === "same");
    const last = runs.at(-1);
    if (last?.isFolded === isFolded) last.rows.push(row);
    else runs.push({ isFolded, rows: [row] });
  }
  return runs.map((run) => ({ ...run, isFolded: run.isFolded && run.rows.length >= fewestFolded }));
}
