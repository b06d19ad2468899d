import { useSearchParams } from "@remix-run/react";

const ofOpenChat = ["earlierThan", "around", "pane", "dialog"];

/** The inbox's filters and page as a query string, without what belongs to the open chat. */
export function useInboxSearch(): string {
  const [parameters] = useSearchParams();
  const kept = [...parameters].filter(([name]) => !ofOpenChat.includes(name));
  return kept.length > 0 ? `?${new URLSearchParams(kept).toString()}` : "";
}
