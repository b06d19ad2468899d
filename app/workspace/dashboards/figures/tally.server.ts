import { sql, type SQL } from "drizzle-orm";
import type { Database } from "~db/client.server";
import type { Day } from "~/platform/days";
import { sum, toDecimal } from "~/platform/money";
import { isInSlice, type Slice, type Source } from "./sources.server";
import type { Breakdown, Figure } from "./views.server";

export type Facet = Pick<Breakdown["rows"][number], "facet" | "name">;

export const readGroups = (db: Database, entries: SQL, slice: Slice) =>
  db
    .select({
      day: sql<Day>`day::text`,
      kind: sql<string>`kind`,
      facet: sql<string | null>`facet`,
      currency: sql<string | null>`currency`,
      name: sql<string | null>`min(facet_name)`,
      count: sql<number>`sum(weight)::int`,
      quantity: sql`coalesce(sum(quantity), 0)`.mapWith(BigInt),
    })
    .from(sql`(${entries}) as entries`)
    .where(isInSlice(slice))
    .groupBy(sql`day, kind, facet, currency`);

type Group = Awaited<ReturnType<typeof readGroups>>[number];

/** A source added up by one query, from which any narrower figure is then taken. */
export class Tally {
  constructor(
    private readonly groups: Group[],
    private readonly measure: Source["measure"],
    private readonly linkTo: (slice: Slice) => string,
  ) {}

  count(slice: Slice = {}): number {
    return this.within(slice).reduce((total, { count }) => total + count, 0);
  }

  quantity(slice: Slice = {}): bigint {
    return sum(this.within(slice).map(({ quantity }) => quantity));
  }

  figure(slice: Slice = {}): Figure {
    return { value: this.valueOf(slice), currency: slice.currency ?? null, link: this.linkTo(slice) };
  }

  /** The one with most rows comes first. */
  facets(slice: Slice = {}): Facet[] {
    const names = new Map(this.within(slice).map(({ facet, name }) => [facet, name]));
    return [...names]
      .flatMap(([facet, name]) => (facet ? { facet, name, count: this.count({ ...slice, facet }) } : []))
      .sort((one, other) => other.count - one.count || one.facet.localeCompare(other.facet))
      .map(({ facet, name }) => ({ facet, name }));
  }

  currencies(): string[] {
    return [...new Set(this.groups.flatMap(({ currency }) => currency ?? []))].sort();
  }

  private valueOf(slice: Slice): Figure["value"] {
    switch (this.measure) {
      case "count":
        return this.count(slice);
      case "sum":
        return Number(this.quantity(slice));
      case "average":
        return Math.round((10 * Number(this.quantity(slice))) / (this.count(slice) || 1)) / 10;
      case "money":
        if (!slice.currency) throw new Error("Amounts are added one currency at a time");
        return toDecimal(this.quantity(slice), slice.currency);
    }
  }

  private within({ from, until, kind, facet, currency }: Slice): Group[] {
    return this.groups.filter(
      (group) =>
        (!from || group.day >= from) &&
        (!until || group.day <= until) &&
        (!kind || group.kind === kind) &&
        (!facet || group.facet === facet) &&
        (!currency || group.currency === currency),
    );
  }
}
