import { and, gte, inArray, like, lt, or, sql, type SQL, type SQLWrapper } from "drizzle-orm";
import type { AnyPgColumn } from "drizzle-orm/pg-core";
import { only, type Database } from "~db/client.server";
import { searchTokens } from "~db/schema/contacts";
import { allOf, rowCount, subquery } from "~db/sql";
import { defineRawStatement } from "~db/statement";
import type { Context } from "~/access/operation.server";
import { checkingByRow, visibleTo } from "~/access/visibility.server";
import { parseTerms } from "./terms";

/** Tokens are counted to the first of these, and further only when all the words are that common. */
export const tokenCounts = { many: 3000, most: 20_000 };
const lastCharacter = "\u{10FFFF}";

const tokenStartsWith = (prefix: string): SQL | undefined =>
  and(gte(searchTokens.token, prefix), lt(searchTokens.token, prefix + lastCharacter));

const contactsWhere = (where: SQL | undefined) =>
  subquery.select({ id: searchTokens.contactId }).from(searchTokens).where(where);

const countInRange = defineRawStatement<{ total: number }>(sql`select ${rowCount} as total from (
  select from ${searchTokens} where token >= ${sql.placeholder("from")} and token < ${sql.placeholder("until")}
  order by token limit ${sql.placeholder("cap")}) as counted`);

export const countTokens = async (db: Database, prefix: string, cap: number): Promise<number> =>
  only(await countInRange(db, { from: prefix, until: prefix + lastCharacter, cap })).total;

export interface Search {
  /** The term that is scanned in the index. The rest filter it. */
  lead: string;
  /** True for a row of `search_tokens` that the scan keeps. */
  isLeading: SQL | undefined;
  /** The same, and of a contact whom the actor sees, so that no other is looked up. */
  isKept: SQL;
  /** What the name of any match has, where that can be said. */
  fitsName(nameKey: SQLWrapper): SQL | undefined;
  hasOtherIdentifiers(contactId: SQLWrapper): SQL | undefined;
}

type Searcher = Pick<Context, "db" | "actor">;

/** Null when nothing that was typed can be searched for. */
export async function planSearch(context: Searcher, query: string): Promise<Search | null> {
  const { db, actor } = checkingByRow(context);
  const { words, identifiers, whole } = parseTerms(query);
  const [lead, ...others] = identifiers.length > 0 ? identifiers : [await findRarest(db, words)];
  if (!lead) return null;

  // A lone word may as well be the start of an email.
  const inName = words.length + identifiers.length > 1 ? words : [];
  const hasWords = (nameKey: SQLWrapper) =>
    and(...inName.map((word) => like(sql`' ' || ${nameKey}`, `% ${word}%`)));
  const isLeading = or(
    and(tokenStartsWith(lead), hasWords(searchTokens.nameKey)),
    whole ? tokenStartsWith(whole) : undefined,
  );
  return {
    lead,
    isLeading,
    isKept: allOf(visibleTo(actor, searchTokens.contactId), isLeading),
    fitsName: (nameKey) => (whole ? undefined : hasWords(nameKey)),
    hasOtherIdentifiers: (contactId) =>
      and(...others.map((other = "") => inArray(contactId, contactsWhere(tokenStartsWith(other))))),
  };
}

export const isFoundBy = (search: Search | null, contactId: AnyPgColumn): SQL =>
  search
    ? allOf(inArray(contactId, contactsWhere(search.isKept)), search.hasOtherIdentifiers(contactId))
    : sql`false`;

/**
 * True where the contact in that column matches what was typed: word prefixes in any order, an email, or a
 * phone or document number however it is spaced.
 */
export const matchContacts = async (context: Searcher, query: string, contactId: AnyPgColumn): Promise<SQL> =>
  isFoundBy(await planSearch(context, query), contactId);

async function findRarest(db: Database, words: string[]): Promise<string | undefined> {
  if (words.length < 2) return words[0];
  for (const cap of Object.values(tokenCounts)) {
    const counts = await Promise.all(words.map((word) => countTokens(db, word, cap)));
    const least = Math.min(...counts);
    if (least < cap) return words[counts.indexOf(least)];
  }
  return words.toSorted((one, other) => one.length - other.length).at(-1);
}
