import { and, eq, inArray, notInArray, sql } from "drizzle-orm";
import { z } from "zod";
import { only, type Database, type Transaction } from "~db/client.server";
import { chatMembers, chats, scheduledMessages } from "~db/schema/chats";
import { users } from "~db/schema/users";
import { allOf } from "~db/sql";
import { staffHolds } from "~/access/load-actor.server";
import { defineOperation, noInput, type Context } from "~/access/operation.server";
import { forgetChatEntries } from "~/features/notifications/settle.server";
import { isActiveStaff, presenceAt } from "~/features/users/staff.server";
import { recordEvent } from "~/platform/events/record.server";
import { dropFiles } from "~/platform/files/keep.server";
import { id, listOf, optional, text } from "~/platform/input/fields.server";
import { disconnect } from "~/platform/live/publish.server";
import { reviseLiveEvents } from "~/platform/live/revise.server";
import { invalidField, notFound } from "~/platform/refusal";
import { transact } from "~/platform/transact.server";
import { announceChat } from "./announce.server";
import { isEventOfChat } from "./logged-events.server";
import { advanceReadMark, lockVisibleChat, oneChat, type ChatRow } from "./records.server";

const needs = ["staff", "chats:list", "chats:send"] as const;

const memberIds = listOf(id, 200).default([]);
const groupName = text(80);

const canChat = allOf(isActiveStaff, staffHolds("chats:list"));

export const listChatColleagues = defineOperation({
  needs,
  input: noInput,
  run: ({ db, actor, now }) =>
    db
      .select({ id: users.id, name: users.name, presence: presenceAt(now()) })
      .from(users)
      .where(and(canChat, notInArray(users.id, [actor.userId])))
      .orderBy(users.name),
});

/** The chosen colleagues and the actor, in order. */
async function readMembers(db: Database, { actor }: Context, chosen: string[]): Promise<string[]> {
  const userIds = [...new Set([actor.userId, ...chosen])].sort();
  if (userIds.length < 2) throw invalidField("memberIds", "chats.chooseColleague");
  if ((await db.$count(users, and(canChat, inArray(users.id, userIds)))) < userIds.length)
    throw invalidField("memberIds", "auth.unknownColleague");
  return userIds;
}

/** Two colleagues have one chat between them. A name makes it a group, which more than two need. */
export const openTeamChat = defineOperation({
  needs,
  input: z.object({ memberIds, name: optional(groupName) }),

  run: (context, { name = null, ...input }) =>
    transact(context.db, async (tx) => {
      const userIds = await readMembers(tx, context, input.memberIds);
      if (!name && userIds.length > 2) throw invalidField("name", "chats.groupNeedsName");

      const [at, pairKey] = [context.now(), name ? null : userIds.join()];
      const chat = only(
        await tx
          .insert(chats)
          .values({ kind: "team", name, pairKey, lastMessageAt: at, lastPublicAt: at })
          .onConflictDoUpdate({ target: chats.pairKey, set: { pairKey } })
          .returning(),
      );
      await addMembers(tx, chat, userIds);
      await announceChat(tx, chat);
      return { chatId: chat.id };
    }),
});

/** A newcomer can read what came before, but none of it counts as unread. */
async function addMembers(
  tx: Transaction,
  { id: chatId, lastSeq }: ChatRow,
  userIds: string[],
): Promise<void> {
  const added = await tx
    .insert(chatMembers)
    .values(userIds.map((userId) => ({ chatId, userId })))
    .onConflictDoNothing()
    .returning();
  for (const { userId } of added) await advanceReadMark(tx, chatId, userId, lastSeq);
}

async function removeMember(tx: Transaction, chatId: string, userId: string): Promise<void> {
  await tx.delete(chatMembers).where(and(eq(chatMembers.chatId, chatId), eq(chatMembers.userId, userId)));
  const unsent = await tx
    .delete(scheduledMessages)
    .where(and(eq(scheduledMessages.chatId, chatId), eq(scheduledMessages.authorId, userId)))
    .returning();
  await dropFiles(
    tx,
    unsent.map(({ fileId }) => fileId),
  );
  await forgetChatEntries(tx, userId, chatId);
  await reviseLiveEvents(tx, isEventOfChat(chatId), ({ recipients }) => ({
    recipients: sql`array_remove(${recipients}, ${userId})`,
  }));
  await disconnect(tx, [userId]);
}

function changeGroup(
  context: Context,
  chatId: string,
  change: (tx: Transaction, chat: ChatRow) => Promise<void>,
) {
  return transact(context.db, async (tx) => {
    const { chat } = await lockVisibleChat(tx, context.actor, chatId);
    if (!chat.name) throw notFound();
    await change(tx, chat);
    await recordEvent(tx, context, { type: "chat.groupChanged", chatId });
    await announceChat(tx, chat);
  });
}

/** Any member may. */
export const saveTeamGroup = defineOperation({
  needs,
  input: oneChat.extend({ memberIds, name: groupName }),

  run: (context, { chatId, name, ...input }) =>
    changeGroup(context, chatId, async (tx, chat) => {
      const userIds = await readMembers(tx, context, input.memberIds);
      const isLeftOut = and(eq(chatMembers.chatId, chatId), notInArray(chatMembers.userId, userIds));
      for (const { userId } of await tx.select().from(chatMembers).where(isLeftOut))
        await removeMember(tx, chatId, userId);
      await addMembers(tx, chat, userIds);
      await tx.update(chats).set({ name }).where(eq(chats.id, chatId));
    }),
});

export const leaveTeamGroup = defineOperation({
  needs: ["staff", "chats:list"],
  input: oneChat,
  run: (context, { chatId }) =>
    changeGroup(context, chatId, (tx) => removeMember(tx, chatId, context.actor.userId)),
});
