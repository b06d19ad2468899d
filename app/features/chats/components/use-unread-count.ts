import { useRef, useState } from "react";
import { useLive } from "~/live/use-live";
import { destinations } from "~/platform/live/topics";
import { useActor } from "~/shell/root-data";

interface Unread {
  unreadCount: number;
}

/** The menu's count. A message fetches that one figure again, and leaves the rest of the page alone. */
export function useUnreadCount(loaded: Unread | null): number {
  const [fetched, setFetched] = useState<{ since: Unread | null; unread: Unread } | null>(null);
  const request = useRef<AbortController>();

  async function fetchCount(): Promise<void> {
    request.current?.abort();
    request.current = new AbortController();
    const response = await fetch("/api/v1/chats/unread", { signal: request.current.signal });
    if (response.ok) setFetched({ since: loaded, unread: (await response.json()) as Unread });
  }

  // A failed fetch leaves the old figure until the next message or page load.
  useLive(destinations.chats(useActor().userId), () => void fetchCount().catch(() => undefined));
  return (fetched?.since === loaded ? fetched.unread : loaded)?.unreadCount ?? 0;
}
