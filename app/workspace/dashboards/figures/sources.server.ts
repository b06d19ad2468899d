/**
 * A source is a query whose rows all have the same columns. A figure adds up a slice of it, and the list behind the
 * figure shows that same slice, so the two cannot disagree.
 */
import { sql, type SQL, type SQLWrapper } from "drizzle-orm";
import { z } from "zod";
import { contacts } from "~db/schema/contacts";
import { allOf } from "~db/sql";
import type { Context } from "~/access/operation.server";
import { day, optional, text, verbatimText } from "~/platform/input/fields.server";
import { entryKinds, type Entry, type EntryKind } from "./views.server";

export interface Source {
  /** What a figure makes of the rows. All but `count` read their quantity. */
  measure: "count" | "sum" | "average" | "money";
  isOldestFirst?: boolean;
  /** It applies the visibility rule, and is null for someone who may see none of it. */
  select(context: Context): SQL | null;
  /** The same rows already added up by day, for those who may be given them so. */
  selectByDay?(context: Context): SQL | null;
}

interface Columns {
  id: SQLWrapper;
  kind: EntryKind | SQL;
  day: SQLWrapper & { instant?: SQLWrapper };
  at?: SQLWrapper;
  title?: SQLWrapper;
  contact?: SQLWrapper;
  /** What a chart splits the rows by: a code, or an id with a name. */
  facet?: SQLWrapper;
  facetName?: SQLWrapper;
  quantity?: SQLWrapper;
  /** How many rows this one stands for. */
  weight?: SQLWrapper;
  currency?: SQLWrapper;
  status?: Entry["status"];
  link?: SQL;
}

/** `from` is all that follows the word FROM. */
export const selectEntries = (columns: Columns, from: SQL): SQL => sql`select
  (${columns.id})::text as id,
  (${columns.kind})::text as kind,
  (${columns.day})::date as day,
  ${sql.raw(`${"instant" in columns.day}`)} as has_instant,
  (${columns.day.instant ?? null})::timestamptz as instant,
  (${columns.at ?? null})::timestamptz as at,
  (${columns.title ?? null})::text as title,
  (${columns.contact ?? null})::text as contact,
  (${columns.facet ?? null})::text as facet,
  (${columns.facetName ?? null})::text as facet_name,
  (${columns.quantity ?? null})::bigint as quantity,
  (${columns.weight ?? sql`1`})::int as weight,
  (${columns.currency ?? null})::text as currency,
  (${columns.status ?? null})::text as status,
  (${columns.link ?? null})::text as link
  from ${from}`;

export function unionOf(...parts: (SQL | null)[]): SQL | null {
  const allowed = parts.filter((part) => part !== null);
  return allowed.length > 0 ? sql.join(allowed, sql` union all `) : null;
}

/** The day on the firm's calendar. */
export const dayOf = ({ firm }: Context, instant: SQLWrapper): Columns["day"] =>
  Object.assign(sql`(${instant} at time zone ${firm.timeZone}::text)::date`, { instant });

export const ofContact = { contact: contacts.name, link: sql`'/admin/customers/' || ${contacts.id}` };

export const sliceInput = z.object({
  from: optional(day),
  until: optional(day),
  kind: optional(z.enum(entryKinds)),
  facet: optional(verbatimText(500)),
  currency: optional(text(3)),
});
export type Slice = z.output<typeof sliceInput>;

/** No index has the firm's days, so the instant is also kept within two days of the span. */
export const isInSlice = ({ from, until, kind, facet, currency }: Slice): SQL =>
  allOf(
    sql`true`,
    from ? sql`day >= ${from} and (not has_instant or instant >= ${from}::date - 2)` : undefined,
    until ? sql`day <= ${until} and (not has_instant or instant < ${until}::date + 3)` : undefined,
    kind ? sql`kind = ${kind}` : undefined,
    facet ? sql`facet = ${facet}` : undefined,
    currency ? sql`currency = ${currency}` : undefined,
  );
