import { Link } from "@remix-run/react";
import { useRef } from "react";
import { useTranslation } from "react-i18next";
import { ActionButton, Actions } from "~/components/form/actions";
import { useSearchLink } from "~/components/use-search-link";
import type { Thread as ThreadData } from "../get-chat.server";
import { Composer } from "./composer";
import { MessageLog } from "./message-log";

/** A chat's messages and its compose form. Key it by the chat's id. The route must offer `threadIntents`. */
export function Thread({ thread, className }: { thread: ThreadData; className?: string }) {
  const { t } = useTranslation("chats");
  const linkTo = useSearchLink();
  const scroller = useRef<HTMLDivElement>(null);

  return (
    <>
      <MessageLog
        thread={thread}
        scroller={scroller}
        linkToEarlier={(earlierThan) => linkTo({ earlierThan })}
        className={className}
      />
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
