import { and, eq, gte, inArray, like, lt, or, sql, type SQL, type SQLWrapper } from "drizzle-orm";
import type { AnyPgColumn } from "drizzle-orm/pg-core";
import { searchTokens } from "~db/schema/contacts";
import { allOf, fixed, idsWhere, isFoundByAny, rowCount, subquery } from "~db/sql";
import { defineRawStatement } from "~db/statement";
import type { Context } from "~/access/operation.server";
import { checkingByRow, forFewRows, startingFromContacts, visibleTo } from "~/access/visibility.server";
import { parseTerms } from "./terms";

/** Tokens are counted only so far. A prefix that has this many is common. */
export const commonCount = 4000;
/** So few are quicker to check one by one than against all whom the actor sees. */
const fewTokens = 100;

/** What comes after every token with that prefix. */
export const endOf = (prefix: string): string => `${prefix}\u{10FFFF}`;

export const tokenStartsWith = (prefix: string): SQL =>
  allOf(gte(searchTokens.token, prefix), lt(searchTokens.token, endOf(prefix)));

const contactsWhere = (where: SQL | undefined) =>
  subquery.select({ id: searchTokens.contactId }).from(searchTokens).where(where);

/** The rarest of some prefixes, or else the longest. */
const rarestUpTo = (cap: number) =>
  defineRawStatement<{ prefix: string; count: number }>(sql`
  select prefix, (select ${rowCount} from (
    select from ${searchTokens} where token >= prefix and token < prefix || ${endOf("")} order by token limit ${fixed(cap)}
  ) as counted) as count
  from unnest((select ${sql.placeholder("prefixes")}::text[])) as prefix order by count, length(prefix) desc limit 1`);

const [selectRarest, selectRarestOfCommon] = [rarestUpTo(commonCount), rarestUpTo(10 * commonCount)];

/** One way for a contact to match: a token with that prefix, whose row also passes the filter. */
export interface Way {
  prefix: string;
  filter?: SQL;
  /** It is quicker to read in the order of names than whole. */
  isWalked?: boolean;
}

export interface Search {
  /** None, when nothing that was typed can be searched for. */
  ways: Way[];
  /** True for a row of `search_tokens` whose contact the actor sees, so that no other is looked up. */
  isSeen: SQL;
  /** Identifiers that a match must have as well. */
  others: string[];
  /** A few letters that a great many contacts have. */
  isVague: boolean;
}

type Searcher = Pick<Context, "db" | "actor">;

/** A list that reads every match counts further, since the choice among common words then matters. */
export async function planSearch(
  { db, actor }: Searcher,
  query: string,
  { isInNameOrder = false } = {},
): Promise<Search> {
  const { words, identifiers, whole } = parseTerms(query);
  // An identifier always leads.
  const prefixes = identifiers.length > 0 ? identifiers.slice(0, 1) : words;
  const [lead] = await (isInNameOrder || prefixes.length < 2 ? selectRarest : selectRarestOfCommon)(db, {
    prefixes,
  });
  if (!lead) return { ways: [], isSeen: sql`false`, others: [], isVague: false };

  const isOneTerm = words.length + identifiers.length === 1;
  const isCommon = lead.count >= commonCount;
  // A lone word may as well be the start of an email.
  const inName = isOneTerm ? [] : words;
  const fits = (nameKey: SQLWrapper) =>
    allOf(sql`true`, ...inName.map((word) => like(sql`' ' || ${nameKey}`, `% ${word}%`)));

  // Few of a common word's tokens have the other words too and are the actor's, so their contacts are the shorter way.
  const startsFromContacts = isCommon && (actor.reach === "few" || (actor.reach === "some" && !isOneTerm));
  const viewer = lead.count <= fewTokens ? forFewRows(actor) : actor;
  const scope = (startsFromContacts ? startingFromContacts : checkingByRow)({ actor: viewer });
  const way = {
    prefix: lead.prefix,
    filter: fits(searchTokens.nameKey),
    isWalked: isCommon && !startsFromContacts,
  };
  return {
    ways: whole ? [way, { prefix: whole }] : [way],
    isSeen: visibleTo(scope.actor, searchTokens.contactId, whole ? undefined : fits),
    others: identifiers.slice(1),
    isVague: isCommon && isOneTerm && lead.prefix.length <= 3,
  };
}

/** True for a row of `search_tokens` that leads to a match. */
const isLeading = ({ ways, isSeen }: Search): SQL =>
  allOf(isSeen, or(...ways.map(({ prefix, filter }) => and(tokenStartsWith(prefix), filter))));

export const hasOthers = ({ others }: Search, contactId: AnyPgColumn): SQL | undefined =>
  and(...others.map((other) => inArray(contactId, contactsWhere(tokenStartsWith(other)))));

export const isFoundBy = (search: Search, contactId: AnyPgColumn): SQL =>
  allOf(inArray(contactId, contactsWhere(isLeading(search))), hasOthers(search, contactId));

/**
 * True where the contact in that column matches what was typed: word prefixes in any order, an email, or a
 * phone or document number however it is spaced.
 */
export const matchContacts = async (context: Searcher, query: string, contactId: AnyPgColumn): Promise<SQL> =>
  isFoundBy(await planSearch(context, query), contactId);

/** For a list whose rows are found by their contact or by `others`, each a query of ids. */
export function isFoundByContactOr(
  search: Search,
  row: { id: AnyPgColumn; contactId: AnyPgColumn },
  others: SQL[],
): SQL {
  const [way] = search.ways;
  if (!way || !search.isVague)
    return isFoundByAny(row.id, [idsWhere(row.id, isFoundBy(search, row.contactId)), ...others]);

  // The list is then quicker to walk in its own order. A scalar subquery makes Postgres look each contact up.
  const isOwnToken = and(eq(searchTokens.contactId, row.contactId), tokenStartsWith(way.prefix));
  return sql`((select true from ${searchTokens} where ${isOwnToken} limit 1) or ${isFoundByAny(row.id, others)})`;
}
