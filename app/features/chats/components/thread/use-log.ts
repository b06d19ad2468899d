import { useEffect, useRef, useState, type RefObject } from "react";
import { useLive } from "~/live/use-live";
import { destinations } from "~/platform/live/topics";
import { useActor } from "~/shell/root-data";
import type { Thread } from "../../get-chat.server";
import { addEarlier, addLatest, amend, mergeLatest } from "../../merge-messages";
import type { MessageView } from "../../message-views.server";
import { useOutgoing } from "./outbox";

/** The loaded messages, with those that have arrived, changed or been scrolled to since. */
export function useLog(thread: Thread) {
  const { userId } = useActor();
  const [messages, setMessages] = useState(thread.messages);
  const [merged, setMerged] = useState(thread.messages);
  if (merged !== thread.messages) {
    setMerged(thread.messages);
    setMessages(mergeLatest(messages, thread.messages));
  }

  const arrive = (message: MessageView): void =>
    setMessages((held) => (thread.isLatest ? addLatest(held, message) : held));
  useLive(destinations.messages(thread.id), arrive);
  useLive(
    destinations.amendments,
    (changed) => changed.chatId === thread.id && setMessages((held) => amend(held, changed)),
  );
  const unsent = useOutgoing(userId, thread.id, arrive);

  const [firstOfAllId, setFirstOfAllId] = useState<string>();
  const firstId = messages[0]?.id;
  const hasEarlier = thread.hasEarlier && firstId !== firstOfAllId;
  const start = useWhenSeen(hasEarlier ? firstId : undefined, async (signal) => {
    const response = await fetch(`/api/v1/chats/${thread.id}/messages?before=${firstId}`, { signal });
    if (!response.ok) return;
    const page = (await response.json()) as MessageView[];
    if (page.length === 0) setFirstOfAllId(firstId);
    setMessages((held) => addEarlier(held, page));
  });

  const outgoing = unsent.filter(
    ({ clientKey }) => !messages.some((message) => message.clientKey === clientKey),
  );
  return { messages, outgoing, hasEarlier, start };
}

/** Acts once for each `subject`, when the element that gets the returned ref is really in front of the user. */
export function useWhenSeen(
  subject: string | undefined,
  act: (signal: AbortSignal) => Promise<unknown>,
): RefObject<HTMLDivElement> {
  const element = useRef<HTMLDivElement>(null);
  const latest = useRef(act);
  useEffect(() => void (latest.current = act));

  useEffect(() => {
    if (!subject || !element.current) return;
    const watching = new AbortController();
    let [isOnScreen, hasActed] = [false, false];

    function actIfSeen(): void {
      if (!isOnScreen || document.hidden || hasActed) return;
      hasActed = true;
      // After a failure, the next sight of it tries again.
      latest.current(watching.signal).catch(() => (hasActed = false));
    }

    const observer = new IntersectionObserver((entries) => {
      isOnScreen = entries.at(-1)?.isIntersecting ?? false;
      actIfSeen();
    });
    observer.observe(element.current);
    document.addEventListener("visibilitychange", actIfSeen, { signal: watching.signal });
    return () => {
      observer.disconnect();
      watching.abort();
    };
  }, [subject]);

  return element;
}
