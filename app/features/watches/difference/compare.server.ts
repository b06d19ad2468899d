import type { SnapshotLine } from "~db/schema/watches";

export interface Piece {
  text: string;
  mark?: "added" | "removed";
}

/** A line of a difference. Only a changed one has marks within it. */
export interface Row {
  kind: "same" | "added" | "removed" | "changed";
  pieces: Piece[];
  link?: string;
}

type Differ = typeof import("diff");

/** The work grows with the square of the edits. Past these, a text counts as rewritten. */
const mostLineEdits = 600;
const mostWordEdits = 60;
const mostPairedLines = 600;
const pairingReach = 8;
const leastLikeness = 0.4;

const whole = (kind: Row["kind"], { text, link }: SnapshotLine): Row => ({ kind, pieces: [{ text }], link });

export const isChange = ({ kind }: Row): boolean => kind !== "same";

export const asUnchanged = (lines: SnapshotLine[]): Row[] => lines.map((line) => whole("same", line));

export async function compare(before: SnapshotLine[], after: SnapshotLine[]): Promise<Row[]> {
  const differ = await import("diff");
  const isFeed = [...before, ...after].some(({ key }) => key);
  return isFeed ? compareEntries(differ, before, after) : compareLines(differ, before, after);
}

/** An entry that has dropped off the feed is no news. */
function compareEntries(differ: Differ, before: SnapshotLine[], after: SnapshotLine[]): Row[] {
  const known = new Map(before.map((line) => [line.key, line]));
  return after.flatMap((line) => {
    const old = known.get(line.key);
    if (!old) return whole("added", line);
    return old.text === line.text ? whole("same", line) : compareWords(differ, old, line);
  });
}

function compareLines(differ: Differ, before: SnapshotLine[], after: SnapshotLine[]): Row[] {
  const runs = differ.diffArrays(before, after, {
    comparator: (one, other) => one.text === other.text,
    maxEditLength: mostLineEdits,
  });
  if (!runs) return pairLines(differ, before, after);

  return runs.flatMap(({ value, added, removed }, index) => {
    const [previous, next] = [runs[index - 1], runs[index + 1]];
    if (added) return pairLines(differ, previous?.removed ? previous.value : [], value);
    if (removed) return next?.added ? [] : pairLines(differ, value, []);
    return asUnchanged(value);
  });
}

/** Finds, among lines that went and lines that came in their place, those that were only reworded. */
function pairLines(differ: Differ, gone: SnapshotLine[], come: SnapshotLine[]): Row[] {
  const [goneWords, comeWords] = [gone.map(wordsOf), come.map(wordsOf)];
  const likenessAt = (old: number, fresh: number) => likeness(goneWords[old], comeWords[fresh]);
  const reachFrom = (start: number) => Array.from({ length: pairingReach }, (_each, step) => start + step);
  const rows: Row[] = [];
  let next = 0;

  for (const [index, old] of gone.entries()) {
    const likenesses = reachFrom(next).map((fresh) => likenessAt(index, fresh));
    const best = Math.max(...likenesses);
    const place = next + likenesses.indexOf(best);
    // Rows of a table are all somewhat alike, so a later one may have the better claim.
    const isOutdone = reachFrom(index + 1).some((later) => likenessAt(later, place) > best);
    const partner = best >= leastLikeness && !isOutdone ? come[place] : undefined;
    if (!partner) {
      rows.push(whole("removed", old));
      continue;
    }
    rows.push(...come.slice(next, place).map((line) => whole("added", line)));
    if (old.text === partner.text) rows.push(whole("same", old));
    else
      rows.push(...(index < mostPairedLines ? compareWords(differ, old, partner) : replaced(old, partner)));
    next = place + 1;
  }
  return [...rows, ...come.slice(next).map((line) => whole("added", line))];
}

/** Figures are what changes most, so any one counts as like any other. */
const wordsOf = ({ text }: SnapshotLine): Set<string> =>
  new Set(
    text
      .slice(0, 500)
      .toLowerCase()
      .replace(/\d+/g, "0")
      .match(/[\p{L}0]+/gu),
  );

function likeness(one?: Set<string>, other?: Set<string>): number {
  if (!one?.size || !other?.size) return 0;
  let shared = 0;
  for (const word of one) if (other.has(word)) shared++;
  return (2 * shared) / (one.size + other.size);
}

const replaced = (old: SnapshotLine, line: SnapshotLine): Row[] => [
  whole("removed", old),
  whole("added", line),
];

/** Words are what spaces part, so that 1,250 and 03/04/2026 are marked whole. */
function compareWords(differ: Differ, old: SnapshotLine, line: SnapshotLine): Row[] {
  const runs = differ.diffArrays(old.text.split(" "), line.text.split(" "), { maxEditLength: mostWordEdits });
  if (!runs) return replaced(old, line);
  const pieces = runs.map(({ value, added, removed }): Piece => {
    return { text: value.join(" "), mark: added ? "added" : removed ? "removed" : undefined };
  });
  return [{ kind: "changed", pieces, link: line.link }];
}
