import { useState } from "react";
import type { Loaded } from "~/live/freshness";
import type { LiveData } from "~/live/use-live-data";
import { useLiveChats } from "./use-live-chats";

interface FrameData extends Loaded {
  unread: { unreadCount: number } | null;
  canQuickChat: boolean | null;
}

/** The menu's count. It is read again only when a chat's own count may have moved. */
export function useUnreadCount(frame: LiveData<FrameData>): number {
  const total = frame.data.unread?.unreadCount ?? 0;
  const [lastHeard] = useState(() => new Map<string, number>());

  useLiveChats(frame, ({ id, state = "open", unreadCount }) => {
    const counted = state === "open" ? unreadCount : 0;
    const before = lastHeard.get(id) ?? (total === 0 ? 0 : undefined);
    lastHeard.set(id, counted);
    return { unread: counted !== before, canQuickChat: !frame.data.canQuickChat };
  });
  return total;
}
