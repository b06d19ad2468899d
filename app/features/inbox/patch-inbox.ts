import type { ChatView } from "~/features/chats/chat-views.server";
import type { Page } from "~/platform/paging/page";

/** What the inbox's filters and figures go by. */
const triageOf = ({ state, assignedTo, labels, contact }: ChatView): string =>
  JSON.stringify([state, assignedTo?.id, labels, contact?.id]);

/** Whether a chat that has changed is on the page already, and is still sorted into the same trays. */
export const keepsItsTriage = ({ content }: Page<ChatView>, chat: ChatView): boolean =>
  content.some((listed) => listed.id === chat.id && triageOf(listed) === triageOf(chat));

/** The inbox with a chat as it now is, or null when only the server can tell what belongs in it. */
export function patchInbox<Inbox extends { page: Page<ChatView> }>(
  inbox: Inbox,
  chat: ChatView,
  filters: URLSearchParams,
): Inbox | null {
  const { page } = inbox;
  // A message can change what these two find, and a team's moves the figure on its tab.
  const followsMessages = Boolean(filters.get("q")) || Boolean(filters.get("show")) || chat.type === "TEAM";
  const isFirstPage = page.previous === null;
  if (followsMessages || !isFirstPage || !keepsItsTriage(page, chat)) return null;

  const content = page.content
    .map((listed) => (listed.id === chat.id ? chat : listed))
    .sort((first, second) => second.lastActivityAt.localeCompare(first.lastActivityAt));
  return { ...inbox, page: { ...page, content } };
}
