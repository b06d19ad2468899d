import { and, eq, isNull, lte } from "drizzle-orm";
import { z } from "zod";
import type { Transaction } from "~db/client.server";
import { scheduledMessages } from "~db/schema/chats";
import { files } from "~db/schema/files";
import { users } from "~db/schema/users";
import { authorize } from "~/access/actor";
import { listActors } from "~/access/load-actor.server";
import { defineOperation, visitAsSystem, type Context, type Visit } from "~/access/operation.server";
import { requireNotArchived } from "~/features/contacts/records.server";
import { recordEvent } from "~/platform/events/record.server";
import { dropFiles } from "~/platform/files/keep.server";
import { day, id, optional } from "~/platform/input/fields.server";
import { time } from "~/platform/input/moments.server";
import { defineJob } from "~/platform/queue/jobs.server";
import { Refusal } from "~/platform/refusal";
import { transact } from "~/platform/transact.server";
import { announceChat } from "./announce.server";
import { readLaterMoment } from "./later.server";
import { findVisibleChat, lockChat, lockVisibleChat, oneChat } from "./records.server";
import { acceptDraft, draftFields, sendContent } from "./send-message.server";

const needs = ["staff", "chats:list", "chats:send"] as const;

type ScheduledRow = typeof scheduledMessages.$inferSelect;

const oneScheduled = oneChat.extend({ scheduledId: id });

/** The window is judged when it is sent, since the customer may write before then. */
export const scheduleMessage = defineOperation({
  needs,
  input: draftFields.extend({ day: optional(day), time: optional(time) }),

  async run(context, draft) {
    const { actor } = context;
    await transact(context.db, async (tx) => {
      const { chat, contact } = await lockVisibleChat(tx, actor, draft.chatId);
      if (contact) requireNotArchived(contact);
      const sendAt = await readLaterMoment({ ...context, db: tx }, draft);
      const content = await acceptDraft(tx, context, chat, draft);
      const added = await tx
        .insert(scheduledMessages)
        .values({ ...content, chatId: chat.id, authorId: actor.userId, sendAt })
        .onConflictDoNothing()
        .returning();
      if (added.length === 0) await dropFiles(tx, [content.fileId]);
      await announceChat(tx, chat, { staffOnly: true });
    });
  },
});

export const listScheduled = defineOperation({
  needs: ["staff", "chats:list"],
  input: oneChat,

  async run({ db, actor }, { chatId }) {
    const chat = await findVisibleChat(db, actor, chatId);
    const { id, body, internal, sendAt, refusal, authorId } = scheduledMessages;
    const rows = await db
      .select({ id, body, internal, sendAt, refusal, authorName: users.name, fileName: files.name })
      .from(scheduledMessages)
      .innerJoin(users, eq(users.id, authorId))
      .leftJoin(files, eq(files.id, scheduledMessages.fileId))
      .where(
        and(
          eq(scheduledMessages.chatId, chatId),
          chat.kind === "team" ? eq(authorId, actor.userId) : undefined,
        ),
      )
      .orderBy(sendAt, id);
    return rows.map((row) => ({ ...row, sendAt: row.sendAt.toISOString() }));
  },
});

/** Takes it off the list, and does something else with it. Colleagues who share a customer's chat may too. */
function takeScheduled(
  context: Context,
  { chatId, scheduledId }: z.output<typeof oneScheduled>,
  use: (tx: Transaction, scheduled: ScheduledRow) => Promise<unknown>,
): Promise<void> {
  return transact(context.db, async (tx) => {
    const { chat } = await lockVisibleChat(tx, context.actor, chatId);
    const isOwn = chat.kind === "team" ? eq(scheduledMessages.authorId, context.actor.userId) : undefined;
    const [scheduled] = await tx
      .delete(scheduledMessages)
      .where(and(eq(scheduledMessages.id, scheduledId), eq(scheduledMessages.chatId, chatId), isOwn))
      .returning();
    if (scheduled) await use(tx, scheduled);
    await announceChat(tx, chat, { staffOnly: true });
  });
}

export const cancelScheduled = defineOperation({
  needs,
  input: oneScheduled,
  run: (context, input) => takeScheduled(context, input, (tx, { fileId }) => dropFiles(tx, [fileId])),
});

export const sendScheduledNow = defineOperation({
  needs,
  input: oneScheduled,

  run: (context, input) =>
    takeScheduled(context, input, async (tx, { body, internal, fileId, quotedId }) => {
      const { chat, contact } = await lockChat(tx, input.chatId);
      if (contact) requireNotArchived(contact);
      await sendContent(tx, context, chat, { body, internal, fileId, quotedId, clientKey: null });
    }),
});

export const sendDueMessages = defineJob({
  name: "sendDueMessages",
  payload: z.unknown(),
  schedule: "* * * * *",

  async run(services) {
    const due = await services.db
      .select()
      .from(scheduledMessages)
      .where(and(lte(scheduledMessages.sendAt, services.now()), isNull(scheduledMessages.refusal)))
      .orderBy(scheduledMessages.sendAt, scheduledMessages.id);
    for (const scheduled of due) await sendForAuthor(await visitAsSystem(services), scheduled);
  },
});

/** With the author's rights as they are now. One that is refused stays on the list, and says why. */
async function sendForAuthor(
  visit: Visit,
  { id: scheduledId, chatId, authorId }: ScheduledRow,
): Promise<void> {
  const [actor = null] = await listActors(visit.db, eq(users.id, authorId));
  try {
    authorize(actor, needs);
    await sendScheduledNow({ ...visit, actor }, { chatId, scheduledId });
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    await transact(visit.db, async (tx) => {
      const { chat } = await lockChat(tx, chatId);
      const marked = await tx
        .update(scheduledMessages)
        .set({ refusal: error.code })
        .where(and(eq(scheduledMessages.id, scheduledId), isNull(scheduledMessages.refusal)))
        .returning();
      // Another worker may have been refused first, and has told the author.
      if (marked.length === 0) return;
      await recordEvent(tx, visit, {
        type: "chat.notSent",
        contactId: chat.contactId,
        chatId,
        userId: authorId,
      });
      await announceChat(tx, chat, { staffOnly: true });
    });
  }
}
