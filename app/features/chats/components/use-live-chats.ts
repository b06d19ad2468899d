import type { Loaded, QueryName } from "~/live/freshness";
import { useLive, useLiveQueries, type ByQuery } from "~/live/use-live";
import type { LiveData } from "~/live/use-live-data";
import { destinations } from "~/platform/live/topics";
import { useActor } from "~/shell/root-data";
import type { ChatView } from "../chat-views.server";

/** Follows the previews and unread counts of the chats that the user sees. */
export function useLiveChats<Data extends Loaded>(
  page: LiveData<Data>,
  concerns: (chat: ChatView) => NoInfer<ByQuery<Data, boolean>>,
): void {
  useLiveQueries(page, destinations.chats(useActor().userId), concerns);
}

/** Follows how far others have read the chat that a query shows. */
export function useLiveReads<Data extends Loaded>(
  page: LiveData<Data>,
  name: NoInfer<QueryName<Data>>,
  chatId: string | undefined,
): void {
  const { userId } = useActor();
  useLive(destinations.reads, (read, position) => {
    if (read.chatId === chatId && read.userId !== userId) page.change(name, position);
  });
}
