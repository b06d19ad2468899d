import { Link, useSearchParams } from "@remix-run/react";
import { useEffect, useRef, type DragEvent } from "react";
import { useTranslation } from "react-i18next";
import { ActionButton, Actions } from "~/components/form/actions";
import { useSearchLink } from "~/components/use-search-link";
import { useCan } from "~/shell/root-data";
import type { Thread as ThreadData } from "../../get-chat.server";
import type { MessageView } from "../../message-views.server";
import { Composer } from "./composer";
import type { Extras, SavedReply } from "./extras";
import { MessageLog } from "./message-log";
import { withdraw, type Outgoing } from "./outbox";
import { TypingNotice } from "./typing";
import { blank, useDraft } from "./use-draft";

const toQuote = ({ id, body, attachment }: MessageView) => ({ id, body, fileName: attachment?.name ?? null });

/** With no script, the URL says what the form starts with. */
function useStartingDraft({ messages }: ThreadData, replies: SavedReply[] = []) {
  const [kind, id] = useSearchParams()[0].get("dialog")?.split(".") ?? [];
  const quoted = kind === "quote" && messages.find((message) => message.id === id);
  const reply = kind === "reply" && replies.find((each) => each.id === id);
  if (quoted) return { ...blank, internal: Boolean(quoted.internal), quote: toQuote(quoted) };
  return reply ? { ...blank, value: reply.body } : blank;
}

interface Props extends Extras {
  thread: ThreadData;
  className?: string;
  /** It is chosen from a list beside it, and whoever has a keyboard can then type at once. */
  takesFocus?: boolean;
}

/** A chat's messages and its compose form. Key it by the chat's id. With no script the route needs `threadIntents`. */
export function Thread({ thread, className, takesFocus, under, aboveComposer, ...extras }: Props) {
  const { t } = useTranslation("chats");
  const [parameters] = useSearchParams();
  const linkTo = useSearchLink();
  const scroller = useRef<HTMLDivElement>(null);
  const draft = useDraft(thread.id, useStartingDraft(thread, extras.replies));
  const canWrite = useCan()("chats:send") && thread.isLatest;

  const { field } = draft;
  useEffect(() => {
    const wasChosen = document.activeElement instanceof HTMLAnchorElement;
    if (takesFocus && wasChosen && matchMedia("(pointer: fine)").matches) field.current?.focus();
  }, [takesFocus, field]);

  function quote(message: MessageView): void {
    draft.change({ quote: toQuote(message), ...(message.internal && { internal: true }) });
    draft.field.current?.focus();
  }

  function takeBack(outgoing: Outgoing): void {
    const { value, internal, file } = outgoing;
    draft.change({
      value: [value, draft.value].filter(Boolean).join("\n"),
      internal: internal || draft.internal,
      quote: outgoing.quote,
    });
    if (file) draft.picked.add([file]);
    withdraw(outgoing);
  }

  function takeFiles(event: DragEvent): void {
    if (!canWrite || !event.dataTransfer.types.includes("Files")) return;
    event.preventDefault();
    if (event.type === "drop") draft.picked.add([...event.dataTransfer.files]);
  }

  return (
    <div onDragOver={takeFiles} onDrop={takeFiles} className="contents">
      <MessageLog
        key={`${parameters.get("around")} ${parameters.get("earlierThan")}`}
        thread={thread}
        scroller={scroller}
        under={under}
        onQuote={canWrite ? quote : undefined}
        onTakeBack={takeBack}
        className={className}
      />
      <TypingNotice thread={thread} />
      {thread.unreadCount > 0 && (
        <div className="hidden px-3 pb-2 noscript:block">
          <Actions about={{ chatId: thread.id }}>
            <ActionButton intent="markRead">{t("markRead")}</ActionButton>
          </Actions>
        </div>
      )}
      {aboveComposer}
      {canWrite && (
        <Composer
          thread={thread}
          draft={draft}
          onSent={() => scroller.current?.scrollTo({ top: 0 })}
          {...extras}
        />
      )}
      {!thread.isLatest && (
        <Link
          to={linkTo({ earlierThan: null, around: null })}
          preventScrollReset
          className="border-t p-4 text-center text-sm link"
        >
          {t("backToLatest")}
        </Link>
      )}
    </div>
  );
}
