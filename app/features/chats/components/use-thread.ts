import { useEffect, useRef, useState, type RefObject } from "react";
import { useLive, useLiveRefresh, useRefresh } from "~/live/use-live";
import { destinations } from "~/platform/live/topics";
import { useActor } from "~/shell/root-data";
import type { Thread } from "../get-chat.server";
import type { MessageView } from "../message-views.server";

/** The loaded messages, followed by those that have arrived since. */
export function useLiveMessages(thread: Thread): MessageView[] {
  const { userId } = useActor();
  const [arrived, setArrived] = useState<MessageView[]>([]);
  useLive(destinations.messages(thread.id), (message) => setArrived((earlier) => [...earlier, message]));
  useLiveRefresh(destinations.reads, (read) => read.chatId === thread.id && read.userId !== userId);
  if (!thread.isLatest) return thread.messages;

  // Live messages come in the chat's own order, so the new ones are those after the last that was loaded.
  const loaded = new Set(thread.messages.map(({ id }) => id));
  return [...thread.messages, ...arrived.slice(arrived.findLastIndex(({ id }) => loaded.has(id)) + 1)];
}

/** Marks the chat read once its end, where the returned ref goes, is really in front of the user. */
export function useMarkRead(thread: Thread, messages: MessageView[]): RefObject<HTMLDivElement> {
  const { userId } = useActor();
  const refresh = useRefresh();
  const end = useRef<HTMLDivElement>(null);
  const last = messages.at(-1);
  const hasUnread = thread.unreadCount > 0 || (last !== thread.messages.at(-1) && last?.userId !== userId);
  const messageId = thread.isLatest && hasUnread ? last?.id : undefined;

  useEffect(() => {
    if (!messageId || !end.current) return;
    const watching = new AbortController();
    let isOnScreen = false;

    function markIfSeen(): void {
      if (!isOnScreen || document.hidden || watching.signal.aborted) return;
      watching.abort();
      // If this fails the chat stays unread, and the next visit tries again.
      fetch(`/api/v1/chats/${thread.id}/read?messageId=${messageId}`, { method: "POST" }).then(
        refresh,
        () => undefined,
      );
    }

    const observer = new IntersectionObserver((entries) => {
      isOnScreen = entries.at(-1)?.isIntersecting ?? false;
      markIfSeen();
    });
    observer.observe(end.current);
    document.addEventListener("visibilitychange", markIfSeen, { signal: watching.signal });
    return () => {
      observer.disconnect();
      watching.abort();
    };
  }, [thread.id, messageId, refresh]);

  return end;
}
