import { createHash } from "node:crypto";
import type { SnapshotLine } from "~db/schema/watches";
import { excerpt } from "~/platform/one-line";
import { parseWebAddress } from "~/platform/outbound/guard.server";
import { readPart } from "../parts";
import { findParts, locatePart } from "./find-parts.server";
import type { Block, Entry, ParsedFeed, ParsedPage } from "./parse.server";
import { Unreadable } from "./unreadable";

const mostLines = 3000;
const mostCharacters = 300_000;
const longestLink = 2000;
/** Room for "Loading…" or "Please turn JavaScript on", and for little else. */
const longestPlaceholder = 80;

/** What a snapshot keeps. Text past the limits is refused, since a change in what was cut would go unseen. */
export function chooseLines(parsed: ParsedPage | ParsedFeed, part: string | null, url: URL): SnapshotLine[] {
  if (parsed.kind === "feed") {
    const lines = parsed.entries.map((entry) => toLine(entry, url)).filter(({ text }) => text);
    return lines.filter((line, index) => lines.findIndex(({ key }) => key === line.key) === index);
  }

  const blocks = chooseBlocks(parsed, part);
  if (!blocks?.length || !part) requireText(parsed);
  if (!blocks) throw new Unreadable("partMissing");
  if (blocks.length === 0) throw new Unreadable("partEmpty");
  if (blocks.length > mostLines || lengthOf(blocks) > mostCharacters) throw new Unreadable("tooLong");
  return blocks.map(({ text }) => ({ text }));
}

const lengthOf = (blocks: Block[]): number => blocks.reduce((sum, { text }) => sum + text.length, 0);

function chooseBlocks({ blocks, selected }: ParsedPage, part: string | null): Block[] | null {
  if (!part) return blocks;
  const named = readPart(part);
  if (!named) return selected;
  const found = locatePart(findParts(blocks), named);
  return found ? blocks.slice(found.start, found.end) : null;
}

function requireText({ blocks, hasScript }: ParsedPage): void {
  const isPlaceholder = lengthOf(blocks) <= longestPlaceholder && !blocks.some(({ text }) => /\d/.test(text));
  if (hasScript && isPlaceholder) throw new Unreadable("needsScript");
  if (blocks.length === 0) throw new Unreadable("empty");
}

function toLine({ id, title, summary, link }: Entry, feedUrl: URL): SnapshotLine {
  const texts = new Set([title, summary].filter(Boolean).map((text) => excerpt(text.slice(0, 1000))));
  const address = link && link.length <= longestLink ? parseWebAddress(link, feedUrl)?.href : undefined;
  // With no id, a link will not do alone: some feeds give every entry the same.
  const identity = id ?? [link, title || summary].join();
  const key = createHash("sha256").update(identity).digest("base64url").slice(0, 22);
  return { text: [...texts].join(" — "), key, link: address };
}
