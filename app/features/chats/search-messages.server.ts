import { and, desc, eq, sql, type AnyColumn, type SQL } from "drizzle-orm";
import { z } from "zod";
import { chats, messages } from "~db/schema/chats";
import { contacts } from "~db/schema/contacts";
import { users } from "~db/schema/users";
import { searchableWords } from "~db/sql";
import { defineOperation } from "~/access/operation.server";
import { anyText, optional } from "~/platform/input/fields.server";
import { excerpt } from "~/platform/one-line";
import { fold, wordsOf } from "~/platform/words";
import { visibleChats } from "./records.server";
import { isReadableBy } from "./unread.server";

const mostHits = 30;
const leadingWords = 4;

/** True where each typed word starts some word of the text. */
export const holdsWords = (text: AnyColumn, typed: string): SQL =>
  sql`${searchableWords(text)} @@ (
    select string_agg(quote_literal(lexeme) || ':*', ' & ')::tsquery from unnest(${searchableWords(sql`${typed}::text`)}))`;

/** From a few words before the first one that was searched for. */
function excerptAround(body: string, typed: string): string {
  const words = body.trim().split(/\s+/);
  const [wanted = ""] = wordsOf(typed);
  const start = words.findIndex((word) => fold(word).includes(wanted)) - leadingWords;
  return excerpt(start > 0 ? `… ${words.slice(start).join(" ")}` : body);
}

export const messageHit = z.object({
  id: z.string(),
  chatId: z.string(),
  title: z.string().describe("The contact's name, the group's, or else the author's"),
  excerpt: z.string(),
  createdAt: z.iso.datetime(),
});

/** The newest messages that hold the words, in any chat that the actor sees. */
export const searchMessages = defineOperation({
  needs: "chats:list",
  input: z.object({ q: optional(anyText(200)) }),

  async run({ db, actor }, { q }): Promise<z.infer<typeof messageHit>[]> {
    if (!q) return [];
    const { id, chatId, body, createdAt } = messages;
    const title = sql<string>`coalesce(${contacts.name}, ${chats.name}, ${users.name})`;
    const rows = await db
      .select({ id, chatId, body, createdAt, title })
      .from(messages)
      .innerJoin(chats, eq(chats.id, chatId))
      .leftJoin(contacts, eq(contacts.id, chats.contactId))
      .leftJoin(users, eq(users.id, messages.authorId))
      .where(visibleChats(actor, and(holdsWords(messages.body, q), isReadableBy(actor))))
      .orderBy(desc(createdAt), desc(id))
      .limit(mostHits);
    return rows.map(({ body: text, ...hit }) => ({
      ...hit,
      excerpt: excerptAround(text, q),
      createdAt: hit.createdAt.toISOString(),
    }));
  },
});
