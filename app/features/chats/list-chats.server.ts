import { and, eq, exists, gt, isNotNull, isNull, or } from "drizzle-orm";
import { z } from "zod";
import { chats, messages } from "~db/schema/chats";
import { contacts } from "~db/schema/contacts";
import { subquery } from "~db/sql";
import { defineOperation, noInput } from "~/access/operation.server";
import { matchContacts } from "~/features/contacts/search/match-contacts.server";
import { assigneeFilter, isAssignedTo } from "~/features/users/assignees.server";
import { anyText, id, optional } from "~/platform/input/fields.server";
import { limits } from "~/platform/limits";
import { pagingFields } from "~/platform/paging/fields.server";
import { countUpTo, paginate } from "~/platform/paging/paginate.server";
import { activityColumnOf, assigneeId, latestMessageOf, selectChats, toChatViews } from "./chat-views.server";
import { visibleChats } from "./records.server";
import { isUnreadBy, lastReadSeqOf } from "./unread.server";

/** The chats that have begun, newest activity first. One contact's list also has their general chat. */
export const listChats = defineOperation({
  needs: "chats:list",
  input: z.object({
    q: optional(anyText(200)),
    contactId: optional(id),
    assignedTo: assigneeFilter,
    show: optional(z.enum(["unread", "waiting"])),
    ...pagingFields,
  }),

  async run({ db, actor }, { q, contactId, assignedTo, show, ...paging }) {
    const hasBegun = exists(latestMessageOf(actor));
    const where = and(
      contactId ? eq(chats.contactId, contactId) : isNull(contacts.archivedAt),
      contactId ? or(hasBegun, eq(chats.kind, "contact")) : hasBegun,
      isAssignedTo(assigneeId, assignedTo, actor),
      q ? await matchContacts(db, q, chats.contactId) : undefined,
      show === "waiting" ? isNotNull(chats.waitingSince) : undefined,
      show === "unread" ? exists(subquery.select().from(messages).where(isUnreadBy(actor))) : undefined,
    );

    const page = await paginate(db, {
      paging,
      order: { key: activityColumnOf(actor), id: chats.id, descending: true },
      select: (within) => selectChats(db, actor, and(where, within)),
      placeOf: ({ chat }) => [chat.activeAt, chat.id],
    });
    return { ...page, content: await toChatViews(db, actor, page.content) };
  },
});

/** The same as a bare list, which is the shape that the JSON call promises. */
export const listChatsPlainly = defineOperation({
  needs: "chats:list",
  input: listChats.input.omit({ after: true, before: true }),
  run: async (context, input) =>
    (await listChats(context, { ...input, size: input.size ?? limits.pageSize })).content,
});

/** For the menu's badge, which shows "99+" from there on. */
export const countUnread = defineOperation({
  needs: "chats:list",
  input: noInput,

  async run({ db, actor }) {
    const unread = db
      .select({ id: messages.id })
      .from(chats)
      .innerJoin(contacts, and(eq(contacts.id, chats.contactId), isNull(contacts.archivedAt)))
      .innerJoin(messages, isUnreadBy(actor))
      .where(visibleChats(actor, gt(chats.lastSeq, lastReadSeqOf(actor))));
    return { unreadCount: await countUpTo(db, unread, 100) };
  },
});
