import { eq, exists, sql } from "drizzle-orm";
import { z } from "zod";
import { chats } from "~db/schema/chats";
import { subquery } from "~db/sql";
import { defineOperation, noInput } from "~/access/operation.server";
import { startingFromContacts } from "~/access/visibility.server";
import { id, optional } from "~/platform/input/fields.server";
import { latestMessageOf } from "./chat-views.server";
import { readThread } from "./get-chat.server";
import { listChats } from "./list-chats.server";
import { visibleChats, type Among } from "./records.server";

/** Whether the quick chat would have anything to list. */
export const hasChats = defineOperation({
  needs: "chats:list",
  input: noInput,

  async run(context) {
    const { db, actor } = startingFromContacts(context);
    const begunAmong = (among: Among) =>
      exists(
        subquery
          .select()
          .from(chats)
          .where(visibleChats(actor, exists(latestMessageOf(actor)), among)),
      );
    const [row] = await db.execute<{ found: boolean }>(
      sql`select ${begunAmong("customers")} or ${begunAmong("team")} as found`,
    );
    return row?.found ?? false;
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
