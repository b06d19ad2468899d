import { sql, type SQL } from "drizzle-orm";
import { z } from "zod";
import { allOf } from "~db/sql";
import type { WorkspaceApp } from "~db/vocabulary";
import { today, type Context } from "~/access/operation.server";
import { operationsOf } from "~/access/workspace.server";
import type { Day } from "~/platform/days";
import { toDecimal } from "~/platform/money";
import { pagingFields, type Paging } from "~/platform/paging/fields.server";
import type { Page } from "~/platform/paging/page";
import { mapPage, paginate } from "~/platform/paging/paginate.server";
import { forbidden } from "~/platform/refusal";
import { isInSlice, sliceInput, type Slice, type Source } from "./sources.server";
import { readGroups, Tally } from "./tally.server";
import type { Entry } from "./views.server";

const entryColumns = {
  id: sql<string>`id`,
  kind: sql<Entry["kind"]>`kind`,
  date: sql<Day>`day::text`,
  at: sql<string | null>`to_char(at at time zone 'UTC', 'YYYY-MM-DD"T"HH24:MI:SS"Z"')`,
  title: sql<string | null>`title`,
  contact: sql<string | null>`contact`,
  facet: sql<string | null>`facet`,
  facetName: sql<string | null>`facet_name`,
  quantity: sql<string | null>`quantity::text`,
  currency: sql<string | null>`currency`,
  status: sql<Entry["status"]>`status`,
  link: sql<string | null>`link`,
};

async function pageEntries(context: Context, source: Source, entries: SQL, input: Slice & Paging) {
  const { db } = context;
  const place = sql<string>`day::text || coalesce(${entryColumns.at}, '')`;
  const page = await paginate(db, {
    paging: input,
    order: { key: place, id: entryColumns.id, descending: !source.isOldestFirst },
    select: (within) =>
      db
        .select(entryColumns)
        .from(sql`(${entries}) as entries`)
        .where(allOf(isInSlice(input), within)),
    placeOf: ({ date, at, id }) => [date + (at ?? ""), id],
  });
  return mapPage(page, ({ quantity, ...entry }): Entry => ({
    ...entry,
    isLate: entry.status === "pending" && entry.date < today(context),
    amount: quantity && entry.currency ? toDecimal(BigInt(quantity), entry.currency) : quantity,
  }));
}

/** One dashboard's sources: as figures, as a few rows, and as the page that a figure opens. */
export function listsOf<Name extends string>(dashboard: WorkspaceApp, sources: Record<Name, Source>) {
  async function tally(context: Context, name: Name, whole: Slice = {}): Promise<Tally | null> {
    const entries = sources[name].selectByDay?.(context) ?? sources[name].select(context);
    if (!entries) return null;
    return new Tally(await readGroups(context.db, entries, whole), sources[name].measure, (slice) => {
      const parameters = Object.entries({ of: name, ...whole, ...slice }) as [string, string][];
      return `/dashboards/${dashboard}/list?${new URLSearchParams(parameters).toString()}`;
    });
  }

  async function page(context: Context, name: Name, input: Slice & Paging): Promise<Page<Entry> | null> {
    const entries = sources[name].select(context);
    return entries && pageEntries(context, sources[name], entries, input);
  }

  const first = async (context: Context, name: Name, size: number, slice: Slice = {}): Promise<Entry[]> =>
    (await page(context, name, { ...slice, size, uncounted: true }))?.content ?? [];

  const list = operationsOf(dashboard)({
    input: sliceInput.extend({ of: z.enum(Object.keys(sources)), ...pagingFields }),

    async run(context, input) {
      const name = input.of as Name;
      const { from, until, kind, facet, currency } = input;
      const slice = { from, until, kind, facet, currency };
      const [entries, whole] = await Promise.all([page(context, name, input), tally(context, name, slice)]);
      if (!entries || !whole) throw forbidden();

      const { measure } = sources[name];
      const parts = measure === "money" ? whole.currencies() : [null];
      return {
        of: name,
        measure,
        slice,
        facet: (facet && whole.facets()[0]) || null,
        totals: parts.map((part) => ({ value: whole.figure({ currency: part }).value, currency: part })),
        entries,
      };
    },
  });

  return { tally, first, list };
}
