import { and, sql, type SQL, type SQLWrapper } from "drizzle-orm";
import { QueryBuilder, type AnyPgColumn } from "drizzle-orm/pg-core";

/** Builds a subquery that needs no connection. */
export const subquery = new QueryBuilder({ casing: "snake_case" });

/** A subquery's one value, as a column. */
export const scalar = <Value>(query: SQLWrapper): SQL<Value> => sql<Value>`${query}`;

/** A subquery's values, as an array column. */
export const arrayOf = <Value>(query: SQLWrapper): SQL<Value[]> => sql<Value[]>`array${query}`;

/** `inArray` for values by the hundred, which go as one parameter: drizzle is slow to bind each. */
export const isAnyOf = (column: SQLWrapper, values: string[]): SQL =>
  sql`${column} = any(${sql.param(values)})`;

export const rowCount = sql<number>`count(*)::int`;

/** A LIKE pattern for text that starts with what someone typed, their % and _ included. */
export const startingWith = (typed: string): string => `${typed.replace(/[\\%_]/g, "\\$&")}%`;

/** The same for text that has it anywhere. */
export const containing = (typed: string): string => `%${startingWith(typed)}`;

/** Lower case and without accents. No index serves it. */
export const folded = (text: SQLWrapper): SQL =>
  sql`lower(regexp_replace(normalize(${text}, nfkd), '[\\u0300-\\u036f]', '', 'g'))`;

/** True where the text has what someone typed, whatever the case and the accents of either. */
export const holdsText = (text: SQLWrapper, typed: string): SQL =>
  sql`strpos(${folded(text)}, ${folded(sql`${typed}::text`)}) > 0`;

/** Drizzle's `and`, but never `undefined`, which a later `and` or `where` would silently drop. */
export const allOf = (first: SQL, ...others: (SQL | undefined)[]): SQL => and(first, ...others) ?? first;

/** With no condition, it finds nothing. */
export const idsWhere = (id: AnyPgColumn, where: SQL | undefined): SQL =>
  sql`select ${id} from ${id.table} where ${where ?? sql`false`}`;

/** An OR of subqueries makes Postgres test every row. In a union, each can use its own index. */
export const isFoundByAny = (id: AnyPgColumn, searches: SQL[]): SQL =>
  sql`${id} in (${sql.join(searches, sql` union all `)})`;

/** Postgres takes an array to be short, and so starts from it, where it might walk a whole table to fill a page. */
export const isAmongFew = (id: SQLWrapper, ids: SQL): SQL => sql`${id} = any(array(${ids}))`;

interface Preparable<Rows> {
  prepare(name: string): { execute(): Promise<Rows> };
}

/**
 * Like `defineStatement`, for a query that has a few wordings: it is built each time, but planned once for each.
 * Each connection keeps each text, so one plan must suit any values, and it must have no list of varying length.
 */
export const withKeptPlan = <Rows>(query: Preparable<Rows>): Promise<Rows> => query.prepare("kept").execute();

/** A limit that is part of the query's text. Postgres keeps no plan for one that is a parameter. */
export const fixed = (count: number): number => sql`${count}`.inlineParams() as unknown as number;

/** An instant as `toISOString` would write it. */
export const inIso = (instant: SQLWrapper): SQL<string> =>
  sql`to_char(${instant} at time zone 'UTC', 'YYYY-MM-DD"T"HH24:MI:SS.MS"Z"')`;

/** A text's words, without case or accents. A search must use this same expression to meet the index. */
export const searchableWords = (body: SQLWrapper): SQL =>
  sql`to_tsvector('simple', regexp_replace(regexp_replace(lower(normalize(${body}, NFKD)), '[\\u0300-\\u036f]', '', 'g'), '[^[:alnum:]]+', ' ', 'g'))`;
