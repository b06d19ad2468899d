import { useEffect, useRef, useState } from "react";
import { useTranslation } from "react-i18next";
import { useLive } from "~/live/use-live";
import { destinations } from "~/platform/live/topics";
import { useCan } from "~/shell/root-data";
import type { Typing } from "../../announce.server";
import type { Thread } from "../../get-chat.server";

const sayEveryMilliseconds = 4000;
const shownMilliseconds = 6000;

/** Gives a function to call at each keystroke. */
export function useSayTyping(chatId: string): (internal: boolean) => void {
  const saidAt = useRef(0);
  return (internal) => {
    if (Date.now() - saidAt.current < sayEveryMilliseconds) return;
    saidAt.current = Date.now();
    fetch(`/api/v1/chats/${chatId}/typing?internal=${internal}`, { method: "POST" }).catch(() => undefined);
  };
}

export function TypingNotice({ thread }: { thread: Thread }) {
  const { t } = useTranslation("chats");
  const isStaff = useCan()("staff");
  const [typing, setTyping] = useState<Typing | null>(null);
  useLive(destinations.typing, (said) => said.chatId === thread.id && setTyping(said));
  useLive(destinations.messages(thread.id), ({ userId }) =>
    setTyping((shown) => (shown?.userId === userId ? null : shown)),
  );
  useEffect(() => {
    const timer = setTimeout(setTyping, shownMilliseconds, null);
    return () => clearTimeout(timer);
  }, [typing]);

  // Two advisers must not answer one customer at once, so that is said louder.
  const isRival = isStaff && typing?.isStaff && !typing.internal && thread.type !== "TEAM";
  const key = isRival ? "replying" : typing?.internal ? "noting" : "writing";
  return (
    <p
      role="status"
      className={`h-5 shrink-0 truncate px-4 text-xs ${isRival ? "font-medium text-warning" : "text-muted-foreground"}`}
    >
      {typing && t(`typing.${key}`, { name: typing.name })}
    </p>
  );
}
