import type { ChatView } from "~/features/chats/chat-views.server";
import type { Page } from "~/platform/paging/page";

/** Today with a chat as it now is, or null when the chat may have joined or left those that wait. */
export function patchWaiting<Today extends { chats: Page<ChatView> | null }>(
  today: Today,
  chat: ChatView,
): Today | null {
  const { chats } = today;
  if (!chats || chat.type === "TEAM") return today;

  const waitingSince = chat.state === "open" ? chat.waitingSince : null;
  const listed = chats.content.find(({ id }) => id === chat.id);
  if (!listed) return !waitingSince && chats.totalElements === chats.content.length ? today : null;
  if (listed.waitingSince !== waitingSince) return null;
  return {
    ...today,
    chats: { ...chats, content: chats.content.map((each) => (each === listed ? chat : each)) },
  };
}
