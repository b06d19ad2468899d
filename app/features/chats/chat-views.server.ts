import { and, desc, eq, inArray, type SQL } from "drizzle-orm";
import { z } from "zod";
import type { Database } from "~db/client.server";
import { chats, messages } from "~db/schema/chats";
import { contacts } from "~db/schema/contacts";
import { proceedings, steps } from "~db/schema/proceedings";
import { users } from "~db/schema/users";
import { scalar, subquery } from "~db/sql";
import { isStaff, type Actor } from "~/access/actor";
import { responsibleFor } from "~/features/users/assignees.server";
import { namedView } from "~/features/users/views.server";
import { listMessageViews, messageView } from "./message-views.server";
import { visibleChats } from "./records.server";
import { isReadableBy, unreadCountOf } from "./unread.server";

export const chatView = z.object({
  id: z.string(),
  type: z.enum(["CONTACT", "STEP"]),
  contact: namedView,
  contactProceeding: z
    .object({ id: z.string(), number: z.int(), proceeding: z.object({ name: z.string() }) })
    .nullable(),
  step: namedView.nullable(),
  assignedTo: namedView.nullable().describe("The chat's assignee, or else the step's, or else the contact's"),
  unreadCount: z.int(),
  lastActivityAt: z.iso.datetime(),
  waitingSince: z.iso.datetime().nullable().describe("Since when the customer has had no reply"),
  messages: z.array(messageView).describe("In a list of chats, only the latest"),
});
export type ChatView = z.infer<typeof chatView>;

export const assigneeId = responsibleFor(chats, steps);

/** A customer's order of chats must not move when staff write a note. */
export const activityColumnOf = (reader: Actor) =>
  isStaff(reader) ? chats.lastMessageAt : chats.lastPublicAt;

export const latestMessageOf = (reader: Actor) =>
  subquery
    .select({ id: messages.id })
    .from(messages)
    .where(and(eq(messages.chatId, chats.id), isReadableBy(reader)))
    .orderBy(desc(messages.seq))
    .limit(1);

export function selectChats(db: Database, reader: Actor, where: SQL | undefined) {
  return db
    .select({
      chat: {
        id: chats.id,
        kind: chats.kind,
        waitingSince: chats.waitingSince,
        activeAt: activityColumnOf(reader),
      },
      contact: { id: contacts.id, name: contacts.name },
      proceeding: { id: proceedings.id, number: proceedings.number, name: proceedings.name },
      step: { id: steps.id, name: steps.name },
      assignedTo: { id: users.id, name: users.name },
      unreadCount: unreadCountOf(reader),
      latestId: scalar<string | null>(latestMessageOf(reader)),
    })
    .from(chats)
    .innerJoin(contacts, eq(contacts.id, chats.contactId))
    .leftJoin(steps, eq(steps.id, chats.stepId))
    .leftJoin(proceedings, eq(proceedings.id, steps.proceedingId))
    .leftJoin(users, eq(users.id, assigneeId))
    .where(visibleChats(reader, where));
}

type ChatRows = Awaited<ReturnType<typeof selectChats>>;

export async function toChatViews(db: Database, reader: Actor, rows: ChatRows): Promise<ChatView[]> {
  const latestIds = rows.flatMap(({ latestId }) => latestId ?? []);
  const latest = await listMessageViews(db, reader, inArray(messages.id, latestIds), latestIds.length);

  return rows.map(({ chat, proceeding, latestId, ...related }) => ({
    id: chat.id,
    type: chat.kind === "step" ? "STEP" : "CONTACT",
    ...related,
    contactProceeding: proceeding && {
      id: proceeding.id,
      number: proceeding.number,
      proceeding: { name: proceeding.name },
    },
    lastActivityAt: chat.activeAt.toISOString(),
    waitingSince: chat.waitingSince?.toISOString() ?? null,
    messages: latest.filter(({ id }) => id === latestId),
  }));
}

export async function listChatViews(
  db: Database,
  reader: Actor,
  where: SQL | undefined,
): Promise<ChatView[]> {
  return toChatViews(
    db,
    reader,
    await selectChats(db, reader, where).orderBy(desc(activityColumnOf(reader))),
  );
}
