import { Link } from "@remix-run/react";
import { MessagesSquare } from "lucide-react";
import type { RefObject } from "react";
import { useTranslation } from "react-i18next";
import { EmptyState } from "~/components/empty-state";
import { cn } from "~/components/ui/cn";
import type { Thread } from "../get-chat.server";
import { Message } from "./message";
import { useLiveMessages, useMarkRead } from "./use-thread";

interface Props {
  thread: Thread;
  scroller: RefObject<HTMLDivElement>;
  linkToEarlier: (firstShownId: string | undefined) => string;
  className?: string;
}

/** A chat's messages as they arrive. Seeing its end marks the chat read. */
export function MessageLog({ thread, scroller, linkToEarlier, className }: Props) {
  const { t } = useTranslation("chats");
  const messages = useLiveMessages(thread);
  const end = useMarkRead(thread, messages);

  // Reversed, so that it opens at its end and stays there as messages arrive, with no script.
  return (
    <div
      ref={scroller}
      role="log"
      tabIndex={0}
      aria-label={t("messages")}
      className={cn(
        "relative flex min-h-0 grow flex-col-reverse overflow-y-auto -outline-offset-2",
        className,
      )}
    >
      {messages.length === 0 && <EmptyState icon={MessagesSquare} title={t("noMessages")} />}
      <div className="grid grid-cols-1 gap-2 p-3 pb-0 sm:px-4">
        {thread.hasEarlier && (
          <Link
            to={linkToEarlier(messages[0]?.id)}
            preventScrollReset
            className="p-2 text-center text-sm link"
          >
            {t("earlier")}
          </Link>
        )}
        {messages.map((message) => (
          <Message key={message.id} message={message} />
        ))}
        <div ref={end} className="h-1" />
      </div>
    </div>
  );
}
