import { Link } from "@remix-run/react";
import { MessagesSquare } from "lucide-react";
import { useRef } from "react";
import { useTranslation } from "react-i18next";
import { EmptyState } from "~/components/empty-state";
import { ActionButton, Actions } from "~/components/form/actions";
import { cn } from "~/components/ui/cn";
import { useSearchLink } from "~/components/use-search-link";
import type { Thread as ThreadData } from "../get-chat.server";
import { Composer } from "./composer";
import { Message } from "./message";
import { useLiveMessages, useMarkRead } from "./use-thread";

/** A chat's messages and its compose form. Key it by the chat's id. The route must offer `threadIntents`. */
export function Thread({ thread, className }: { thread: ThreadData; className?: string }) {
  const { t } = useTranslation("chats");
  const linkTo = useSearchLink();
  const messages = useLiveMessages(thread);
  const end = useMarkRead(thread, messages);
  const scroller = useRef<HTMLDivElement>(null);

  return (
    <>
      {/* Reversed, so that it opens at its end and stays there as messages arrive, with no script. */}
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
              to={linkTo({ earlierThan: messages[0]?.id })}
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

      {thread.unreadCount > 0 && (
        <div className="hidden px-3 pb-2 noscript:block">
          <Actions about={{ chatId: thread.id }}>
            <ActionButton intent="markRead">{t("markRead")}</ActionButton>
          </Actions>
        </div>
      )}
      {thread.isLatest ? (
        <Composer chatId={thread.id} onSent={() => scroller.current?.scrollTo({ top: 0 })} />
      ) : (
        <Link
          to={linkTo({ earlierThan: null })}
          preventScrollReset
          className="border-t p-4 text-center text-sm link"
        >
          {t("backToLatest")}
        </Link>
      )}
    </>
  );
}
