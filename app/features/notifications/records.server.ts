import { eq, inArray, isNull, or, type SQL } from "drizzle-orm";
import type { Database, Transaction } from "~db/client.server";
import { chats, messages } from "~db/schema/chats";
import { notifications } from "~db/schema/notifications";
import { allOf } from "~db/sql";
import type { Actor } from "~/access/actor";
import { visibleTo } from "~/access/visibility.server";
import type { Language } from "~/i18n/languages";
import { publish } from "~/platform/live/publish.server";
import { postedRule, rulesFor, type Panel, type Subject } from "./rules";

export type EntryRow = typeof notifications.$inferSelect;

/** What an open tab may pop up about a new entry. */
export interface Arrival {
  id: string;
  panel: Panel;
  subject?: Subject;
  texts: Record<Language, { title: string; description: string }>;
}

declare module "~/platform/live/topics" {
  interface Bodies {
    /** Something in the reader's panels has changed. */
    news: { arrival?: Arrival };
  }
}

/** Lists, counts, mails and pushes all go through this, so each follows the reader's rights as they are now. */
export const visibleEntries = (actor: Actor, ...conditions: (SQL | undefined)[]): SQL =>
  allOf(
    eq(notifications.userId, actor.userId),
    inArray(notifications.rule, [postedRule, ...rulesFor(actor)]),
    or(isNull(notifications.contactId), visibleTo(actor, notifications.contactId)),
    ...conditions,
  );

export const isUnread = isNull(notifications.readAt);

/** Its reader has had it in front of them in no list, and has not read it elsewhere. */
export const isUnseen = allOf(isUnread, isNull(notifications.seenAt));

export function selectEntries(db: Database, actor: Actor, ...conditions: (SQL | undefined)[]) {
  return db
    .select({
      entry: notifications,
      message: { body: messages.body, authorId: messages.authorId, chatId: messages.chatId },
      stepId: chats.stepId,
    })
    .from(notifications)
    .leftJoin(messages, eq(messages.id, notifications.messageId))
    .leftJoin(chats, eq(chats.id, messages.chatId))
    .where(visibleEntries(actor, ...conditions));
}

export type Entry = Awaited<ReturnType<typeof selectEntries>>[number];

/** It carries no count: two writers at once would each send one that misses the other's change. */
export const announceNews = (tx: Transaction, recipients: string[]): Promise<void> =>
  publish(tx, { topic: "news", payload: {}, recipients, contactId: null });
