/** Where a customer's chat stands in the inbox: its state and its labels. */
import { eq, lte } from "drizzle-orm";
import { z } from "zod";
import type { Transaction } from "~db/client.server";
import { chatLabels, chats } from "~db/schema/chats";
import { defineOperation, type Context } from "~/access/operation.server";
import { tagList } from "~/features/contacts/details.server";
import { bySystem, recordEvent } from "~/platform/events/record.server";
import { day, optional } from "~/platform/input/fields.server";
import { time } from "~/platform/input/moments.server";
import { defineJob } from "~/platform/queue/jobs.server";
import { transact } from "~/platform/transact.server";
import { announceChat } from "./announce.server";
import { laterChoices, readLaterMoment } from "./later.server";
import { aboutChat, lockChat, lockVisibleChat, oneChat, type ChatRow } from "./records.server";

const needs = ["staff", "chats:list", "chats:send"] as const;

function triage(context: Context, chatId: string, change: (tx: Transaction, chat: ChatRow) => Promise<void>) {
  return transact(context.db, async (tx) => {
    const { chat } = await lockVisibleChat(tx, context.actor, chatId);
    await change(tx, chat);
    await announceChat(tx, chat, { staffOnly: true });
  });
}

const stateEvents = { open: "chat.reopened", snoozed: "chat.snoozed", resolved: "chat.resolved" } as const;

function setState(
  context: Context,
  chatId: string,
  state: ChatRow["state"],
  snoozedUntil: Date | null = null,
) {
  return triage(context, chatId, async (tx, chat) => {
    const about = aboutChat(chat);
    const waitingSince = state === "resolved" ? null : chat.waitingSince;
    await tx.update(chats).set({ state, snoozedUntil, waitingSince }).where(eq(chats.id, chatId));
    if (chat.state !== state) await recordEvent(tx, context, { type: stateEvents[state], ...about });
  });
}

export const resolveChat = defineOperation({
  needs,
  input: oneChat,
  run: (context, { chatId }) => setState(context, chatId, "resolved"),
});

export const reopenChat = defineOperation({
  needs,
  input: oneChat,
  run: (context, { chatId }) => setState(context, chatId, "open"),
});

export const snoozeChat = defineOperation({
  needs,
  input: oneChat.extend({ until: optional(z.enum(laterChoices)), day: optional(day), time: optional(time) }),
  run: async (context, { chatId, ...when }) =>
    setState(context, chatId, "snoozed", await readLaterMoment(context, when)),
});

export const wakeChats = defineJob({
  name: "wakeChats",
  payload: z.unknown(),
  schedule: "* * * * *",

  async run({ db, now }) {
    for (const { id } of await db.select({ id: chats.id }).from(chats).where(lte(chats.snoozedUntil, now())))
      await transact(db, async (tx) => {
        const { chat } = await lockChat(tx, id);
        if (!chat.snoozedUntil || chat.snoozedUntil > now()) return;
        // It comes back at the top of the list, where it will be seen.
        await tx
          .update(chats)
          .set({ state: "open", snoozedUntil: null, lastMessageAt: now() })
          .where(eq(chats.id, id));
        await recordEvent(tx, bySystem(now()), { type: "chat.woke", ...aboutChat(chat) });
        await announceChat(tx, chat, { staffOnly: true });
      });
  },
});

export const labelChat = defineOperation({
  needs,
  input: oneChat.extend({ labels: tagList.default([]), added: tagList.default([]) }),

  run: (context, { chatId, labels, added }) =>
    triage(context, chatId, async (tx, chat) => {
      const rows = [...new Set([...labels, ...added])].map((label) => ({ chatId, label }));
      await tx.delete(chatLabels).where(eq(chatLabels.chatId, aboutChat(chat).chatId));
      if (rows.length > 0) await tx.insert(chatLabels).values(rows);
    }),
});
