import { excerpt } from "~/platform/one-line";
import type { NamedPart } from "../parts";
import type { Block } from "./parse.server";

/** The blocks from `start` up to `end`. */
interface FoundPart extends NamedPart {
  start: number;
  end: number;
}

/** A page's main content, sections and tables, in the order in which they are read. */
export function findParts(blocks: Block[]): FoundPart[] {
  const parts: FoundPart[] = [];
  const counts = new Map<string, number>();
  let open: { part: FoundPart; holds: (block: Block) => boolean }[] = [];
  let lastHeading = "";

  function begin(kind: NamedPart["kind"], heading: string, start: number, holds: (block: Block) => boolean) {
    const ordinal = (counts.get(kind + heading) ?? 0) + 1;
    counts.set(kind + heading, ordinal);
    const part = { kind, heading, ordinal, start, end: start + 1 };
    parts.push(part);
    open.push({ part, holds });
  }

  for (const [index, block] of blocks.entries()) {
    open = open.filter(({ holds }) => holds(block));
    for (const { part } of open) part.end = index + 1;

    const { text, level, table, isInMain } = block;
    const previous = blocks[index - 1];
    if (isInMain && !previous?.isInMain) begin("main", "", index, (next) => next.isInMain === true);
    if (table && table !== previous?.table)
      begin("table", lastHeading, index, (next) => next.table === table);
    if (level) {
      lastHeading = excerpt(text.slice(0, 1000));
      const holds = (next: Block) =>
        (next.level ?? Infinity) > level && (!isInMain || next.isInMain === true);
      begin("section", lastHeading, index, holds);
    }
  }
  return parts;
}

const withoutFigures = (heading: string): string => heading.toLowerCase().replace(/\d+/g, "0");

/** A heading that counts, such as "Round 312", is still found as "Round 313", unless it could be another. */
export function locatePart(parts: FoundPart[], { kind, ordinal, heading }: NamedPart): FoundPart | undefined {
  const alike = parts.filter(
    (part) =>
      part.kind === kind &&
      part.ordinal === ordinal &&
      withoutFigures(part.heading) === withoutFigures(heading),
  );
  return alike.length === 1 ? alike[0] : alike.find((part) => part.heading === heading);
}
