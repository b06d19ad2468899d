import { and, desc, eq, inArray, sql, type SQL } from "drizzle-orm";
import { alias } from "drizzle-orm/pg-core";
import { z } from "zod";
import type { Database } from "~db/client.server";
import { chatLabels, chatMembers, chats, messages } from "~db/schema/chats";
import { contacts } from "~db/schema/contacts";
import { proceedings, steps } from "~db/schema/proceedings";
import { users } from "~db/schema/users";
import { arrayOf, scalar, subquery } from "~db/sql";
import { chatStates } from "~db/vocabulary";
import { isStaff, type Actor } from "~/access/actor";
import { forFewRows } from "~/access/visibility.server";
import { responsibleFor } from "~/features/users/assignees.server";
import { namedView } from "~/features/users/views.server";
import { windowEndOf } from "~/platform/whatsapp/rules";
import { listMessageViews, messageView } from "./message-views.server";
import { visibleChats, type Among } from "./records.server";
import { isReadableBy, unreadCountOf } from "./unread.server";

const types = { contact: "CONTACT", step: "STEP", whatsapp: "WHATSAPP", team: "TEAM" } as const;

export const chatView = z.object({
  id: z.string(),
  type: z.enum(types),
  contact: namedView.nullable().describe("Null only in a team chat"),
  contactProceeding: z
    .object({ id: z.string(), number: z.int(), proceeding: z.object({ name: z.string() }) })
    .nullable(),
  step: namedView.nullable(),
  name: z.string().nullable().describe("Of a team's group"),
  members: z.array(namedView).describe("Of a team chat"),
  assignedTo: namedView.nullable().describe("The chat's assignee, or else the step's, or else the contact's"),
  unreadCount: z.int(),
  lastActivityAt: z.iso.datetime(),
  waitingSince: z.iso
    .datetime()
    .nullish()
    .describe("For staff only: since when the customer has had no reply"),
  windowClosesAt: z.iso.datetime().nullable().describe("On WhatsApp, until when free text may be sent"),
  state: z.enum(chatStates).optional().describe("For staff only"),
  snoozedUntil: z.iso.datetime().nullish().describe("For staff only"),
  labels: z.array(z.string()).optional().describe("For staff only"),
  messages: z
    .array(messageView)
    .describe("In a list of chats, only the latest. Automatic ones are passed over while the customer waits"),
});
export type ChatView = z.infer<typeof chatView>;

export const assigneeId = responsibleFor(chats, steps);

/** A customer's order of chats must not move when staff write a note. */
export const activityColumnOf = (reader: Actor) =>
  isStaff(reader) ? chats.lastMessageAt : chats.lastPublicAt;

export const latestMessageOf = (reader: Actor, where?: SQL) =>
  subquery
    .select({ id: messages.id })
    .from(messages)
    .where(and(eq(messages.chatId, chats.id), isReadableBy(reader), where))
    .orderBy(desc(messages.seq))
    .limit(1);

/** An automatic reply must not hide the question that still waits for a person, unless it failed. */
const isWorthPreviewing = sql`(${chats.waitingSince} is null or ${messages.status} = 'failed'
  or ${messages.details} ->> 'origin' is distinct from 'automatic')`;

const labelsOfChat = arrayOf<string>(
  subquery
    .select({ label: chatLabels.label })
    .from(chatLabels)
    .where(eq(chatLabels.chatId, chats.id))
    .orderBy(chatLabels.label),
);

const member = alias(users, "member");

const membersOfChat = sql<{ id: string; name: string }[]>`(
  select coalesce(json_agg(json_build_object('id', ${member.id}, 'name', ${member.name}) order by ${member.name}), '[]')
  from ${chatMembers} join ${users} ${member} on ${member.id} = ${chatMembers.userId}
  where ${chatMembers.chatId} = ${chats.id})`;

export function selectChats(db: Database, reader: Actor, where: SQL | undefined, among?: Among) {
  return db
    .select({
      chat: chats,
      contact: { id: contacts.id, name: contacts.name },
      proceeding: { id: proceedings.id, number: proceedings.number, name: proceedings.name },
      step: { id: steps.id, name: steps.name },
      assignedTo: { id: users.id, name: users.name },
      members: membersOfChat,
      labels: labelsOfChat,
      unreadCount: unreadCountOf(reader),
      latestId: scalar<string | null>(latestMessageOf(reader, isWorthPreviewing)),
    })
    .from(chats)
    .leftJoin(contacts, eq(contacts.id, chats.contactId))
    .leftJoin(steps, eq(steps.id, chats.stepId))
    .leftJoin(proceedings, eq(proceedings.id, steps.proceedingId))
    .leftJoin(users, eq(users.id, assigneeId))
    .where(visibleChats(reader, where, among));
}

type ChatRows = Awaited<ReturnType<typeof selectChats>>;

const toText = (instant: Date | null): string | null => instant?.toISOString() ?? null;

export async function toChatViews(db: Database, reader: Actor, rows: ChatRows): Promise<ChatView[]> {
  const latestIds = rows.flatMap(({ latestId }) => latestId ?? []);
  const latest = await listMessageViews(
    db,
    forFewRows(reader),
    inArray(messages.id, latestIds),
    latestIds.length,
  );

  return rows.map(({ chat, proceeding, latestId, labels, ...related }) => ({
    id: chat.id,
    type: types[chat.kind],
    name: chat.name,
    ...related,
    contactProceeding: proceeding && {
      id: proceeding.id,
      number: proceeding.number,
      proceeding: { name: proceeding.name },
    },
    lastActivityAt: (isStaff(reader) ? chat.lastMessageAt : chat.lastPublicAt).toISOString(),
    windowClosesAt: chat.kind === "whatsapp" ? toText(windowEndOf(chat.lastInboundAt)) : null,
    ...(isStaff(reader) && {
      waitingSince: toText(chat.waitingSince),
      state: chat.state,
      snoozedUntil: toText(chat.snoozedUntil),
      labels,
    }),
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
