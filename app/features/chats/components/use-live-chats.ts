import { useLiveRefresh } from "~/live/use-live";
import { destinations } from "~/platform/live/topics";
import { useActor } from "~/shell/root-data";

/** Follows the previews and unread counts of one contact's chats, or of all that the user sees. */
export function useLiveChats(contactId?: string): void {
  useLiveRefresh(
    destinations.chats(useActor().userId),
    (chat) => !contactId || chat.contact?.id === contactId,
  );
}
