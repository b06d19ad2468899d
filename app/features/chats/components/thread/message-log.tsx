import { Link, useSearchParams } from "@remix-run/react";
import { MessagesSquare } from "lucide-react";
import { useEffect, type ReactNode, type RefObject } from "react";
import { useTranslation } from "react-i18next";
import { EmptyState } from "~/components/empty-state";
import { cn } from "~/components/ui/cn";
import { useSearchLink } from "~/components/use-search-link";
import { useActor } from "~/shell/root-data";
import type { Thread } from "../../get-chat.server";
import type { MessageView } from "../../message-views.server";
import { Message, OutgoingMessage } from "./message";
import type { Outgoing } from "./outbox";
import { showMessage } from "./quote";
import { useLog, useWhenSeen } from "./use-log";

interface Props {
  thread: Thread;
  scroller: RefObject<HTMLDivElement>;
  under?: (message: MessageView) => ReactNode;
  onQuote?: (message: MessageView) => void;
  onTakeBack: (outgoing: Outgoing) => void;
  className?: string;
}

/** Marks the chat read once its end, where the returned ref goes, is seen. The live event that follows moves the counts. */
function useMarkRead(thread: Thread, last: MessageView | undefined): RefObject<HTMLDivElement> {
  const { userId } = useActor();
  const hasArrived = last?.id !== thread.messages.at(-1)?.id && last?.userId !== userId;
  const messageId = thread.isLatest && (thread.unreadCount > 0 || hasArrived) ? last?.id : undefined;
  return useWhenSeen(messageId, () =>
    fetch(`/api/v1/chats/${thread.id}/read?messageId=${messageId}`, { method: "POST" }),
  );
}

/** A chat's messages as they arrive. Its start loads earlier ones as it comes into sight. */
export function MessageLog({ thread, scroller, under, onQuote, onTakeBack, className }: Props) {
  const { t } = useTranslation("chats");
  const linkTo = useSearchLink();
  const soughtId = useSearchParams()[0].get("around");
  const { messages, outgoing, hasEarlier, start } = useLog(thread);
  const end = useMarkRead(thread, messages.at(-1));
  useEffect(() => void (soughtId && showMessage(soughtId)), [soughtId]);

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
      {messages.length + outgoing.length === 0 && (
        <EmptyState icon={MessagesSquare} title={t("noMessages")} />
      )}
      <div className="grid grid-cols-1 gap-2 p-3 pb-0 sm:px-4">
        {hasEarlier && (
          <div ref={start} className="p-2 text-center">
            <Link
              to={linkTo({ earlierThan: messages[0]?.id, around: null })}
              preventScrollReset
              className="text-sm link"
            >
              {t("earlier")}
            </Link>
          </div>
        )}
        {messages.map((message) => (
          <Message
            key={message.id}
            message={message}
            isTeam={thread.type === "TEAM"}
            isSought={message.id === soughtId}
            onQuote={onQuote}
          >
            {under?.(message)}
          </Message>
        ))}
        {outgoing.map((each) => (
          <OutgoingMessage key={each.clientKey} outgoing={each} onTakeBack={onTakeBack} />
        ))}
        {outgoing.some(({ isHeldUp }) => isHeldUp) && (
          <p className="text-right text-xs text-warning">{t("heldUp")}</p>
        )}
        <div ref={end} className="h-1" />
      </div>
    </div>
  );
}
