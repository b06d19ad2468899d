import { eq, exists } from "drizzle-orm";
import { z } from "zod";
import { chats } from "~db/schema/chats";
import { defineOperation, noInput } from "~/access/operation.server";
import { id, optional } from "~/platform/input/fields.server";
import { latestMessageOf } from "./chat-views.server";
import { readThread } from "./get-chat.server";
import { listChats } from "./list-chats.server";
import { visibleChats } from "./records.server";

/** Whether the quick chat would have anything to list. */
export const hasChats = defineOperation({
  needs: "chats:list",
  input: noInput,

  async run({ db, actor }) {
    const begun = visibleChats(actor, exists(latestMessageOf(actor)));
    return (await db.select({ id: chats.id }).from(chats).where(begun).limit(1)).length > 0;
  },
});

/** The latest chats, and the chosen one for as long as the actor sees it. */
export const getQuickChat = defineOperation({
  needs: "chats:list",
  input: z.object({ chatId: optional(id) }),

  async run(context, { chatId }) {
    const { db, actor } = context;
    const chosen = chatId ? eq(chats.id, chatId) : null;
    const isVisible = chosen && (await db.$count(chats, visibleChats(actor, chosen))) > 0;
    return {
      chats: (await listChats(context, { type: "any" })).content,
      thread: isVisible ? await readThread(context, chosen) : null,
    };
  },
});
