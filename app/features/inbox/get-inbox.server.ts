import { and, eq } from "drizzle-orm";
import { chatLabels, chats } from "~db/schema/chats";
import { can } from "~/access/actor";
import { defineOperation, noInput } from "~/access/operation.server";
import { checkingByRow } from "~/access/visibility.server";
import { selectChats } from "~/features/chats/chat-views.server";
import { countUnreadIn, listChats, matchChats } from "~/features/chats/list-chats.server";
import { getQuickChat } from "~/features/chats/quick-chat.server";
import { findVisibleChat, oneChat, visibleChats } from "~/features/chats/records.server";
import { searchMessages } from "~/features/chats/search-messages.server";
import { findVisibleContact } from "~/features/contacts/records.server";
import { listCandidates } from "~/features/users/staff.server";
import { countUpTo } from "~/platform/paging/paginate.server";
import { readCase } from "./case.server";
import { fillSavedReplies } from "./saved-replies.server";

const needs = ["staff", "chats:list"] as const;

/** It lists the open chats, unless it is asked for others or is searching. */
export const getInbox = defineOperation({
  needs,
  input: listChats.input,

  async run(context, filters) {
    const { db, actor, settings, now } = checkingByRow(context);
    const state = filters.state ?? (filters.q || filters.type === "team" ? null : "open");
    const countOpen = async (assignedTo: string): Promise<number> =>
      countUpTo(
        db,
        selectChats(db, actor, await matchChats(context, { state: "open", assignedTo }), "customers"),
        100,
      );

    const [page, hits, mine, unassigned, team] = await Promise.all([
      listChats(context, { ...filters, state }),
      searchMessages(context, filters),
      countOpen("me"),
      countOpen("nobody"),
      countUnreadIn(context, "team"),
    ]);
    const isSimulated = settings.whatsapp?.isSimulated ?? false;
    return { page, hits, counts: { mine, unassigned, team }, isSimulated, now: now().toISOString() };
  },
});

/** Those on the chats that the actor sees, since a label may say something of a contact. */
export const listChatLabels = defineOperation({
  needs,
  input: noInput,

  async run({ db, actor }) {
    const rows = await db
      .selectDistinct({ label: chatLabels.label })
      .from(chatLabels)
      .innerJoin(chats, and(eq(chats.id, chatLabels.chatId), visibleChats(actor, undefined)))
      .orderBy(chatLabels.label);
    return rows.map(({ label }) => label);
  },
});

/** What stands beside a customer's chat. Null for a team's. */
export const getDesk = defineOperation({
  needs,
  input: oneChat,

  async run(context, { chatId }) {
    const { db, actor } = context;
    const { contactId } = await findVisibleChat(db, actor, chatId);
    if (!contactId) return null;

    const [{ id, name, type, archivedAt }, standing, colleagues, replies] = await Promise.all([
      findVisibleContact(db, actor, contactId),
      readCase(context, contactId),
      listCandidates(context, contactId),
      can(actor, "chats:send") ? fillSavedReplies(context, contactId) : null,
    ]);
    return { contact: { id, name, type, isArchived: archivedAt !== null }, ...standing, colleagues, replies };
  },
});

/** What helps to write in the quick chat. It cannot offer to share a contact, so it suggests only those who see them. */
export const getQuickDesk = defineOperation({
  needs: [...needs, "chats:send"],
  input: getQuickChat.input,

  async run(context, { chatId }) {
    if (!chatId) return null;
    const { db, actor } = context;
    const [chat] = await db
      .select()
      .from(chats)
      .where(visibleChats(actor, eq(chats.id, chatId)));
    if (!chat?.contactId) return null;

    const [replies, candidates] = await Promise.all([
      fillSavedReplies(context, chat.contactId),
      listCandidates(context, chat.contactId),
    ]);
    return { replies, colleagues: candidates.filter(({ seesContact }) => seesContact) };
  },
});
