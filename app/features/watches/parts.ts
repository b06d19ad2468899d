/**
 * A part of a page that is known by its heading, which outlasts a redesign as no selector does. It is kept
 * in a selector's place, behind an @, with which no selector starts.
 */
export interface NamedPart {
  kind: "main" | "section" | "table";
  /** Tells apart those that share a heading, from 1. */
  ordinal: number;
  /** A section's own, or the last before a table. */
  heading: string;
}

export const writePart = ({ kind, ordinal, heading }: NamedPart): string =>
  `@${kind} ${ordinal} ${heading}`.trim();

export function readPart(part: string): NamedPart | null {
  const [, kind, ordinal, heading = ""] = /^@(main|section|table) (\d+)(?: (.+))?$/.exec(part) ?? [];
  return kind ? { kind: kind as NamedPart["kind"], ordinal: Number(ordinal), heading } : null;
}

export const isSelector = (part: string | null): part is string => part !== null && !readPart(part);
