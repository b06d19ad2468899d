import { and, gte, inArray, like, lt, or, sql, type SQL } from "drizzle-orm";
import type { AnyPgColumn } from "drizzle-orm/pg-core";
import type { Database } from "~db/client.server";
import { searchTokens } from "~db/schema/contacts";
import { allOf, subquery } from "~db/sql";
import { countUpTo } from "~/platform/paging/paginate.server";
import { parseTerms } from "./terms";

const rarityCap = 2000;
const lastCharacter = "\u{10FFFF}";

const tokenStartsWith = (prefix: string): SQL | undefined =>
  and(gte(searchTokens.token, prefix), lt(searchTokens.token, prefix + lastCharacter));

const nameHasWord = (prefix: string): SQL => like(sql`' ' || ${searchTokens.nameKey}`, `% ${prefix}%`);

const contactsWhere = (where: SQL | undefined) =>
  subquery.select({ id: searchTokens.contactId }).from(searchTokens).where(where);

/**
 * True where the contact in that column matches what was typed: word prefixes in any order, an email, or a
 * phone or document number however it is spaced. One term is scanned in the index and the rest filter it.
 */
export async function matchContacts(db: Database, query: string, contactId: AnyPgColumn): Promise<SQL> {
  const { words, identifiers, whole } = parseTerms(query);
  const [lead, ...others] = identifiers.length > 0 ? identifiers : [await findRarest(db, words)];
  if (!lead) return sql`false`;

  // A lone word may as well be the start of an email.
  const inName = words.length + identifiers.length > 1 ? words.map(nameHasWord) : [];
  const leading = or(and(tokenStartsWith(lead), ...inName), whole ? tokenStartsWith(whole) : undefined);
  return allOf(
    inArray(contactId, contactsWhere(leading)),
    ...others.map((other = "") => inArray(contactId, contactsWhere(tokenStartsWith(other)))),
  );
}

async function findRarest(db: Database, words: string[]): Promise<string | undefined> {
  if (words.length < 2) return words[0];
  const counts = await Promise.all(
    words.map((word) => countUpTo(db, contactsWhere(tokenStartsWith(word)), rarityCap)),
  );
  return words[counts.indexOf(Math.min(...counts))];
}
