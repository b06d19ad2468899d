import { Link, useFetcher } from "@remix-run/react";
import { ChevronLeft } from "lucide-react";
import { useEffect, useRef, type FormEvent } from "react";
import { useTranslation } from "react-i18next";
import { Alert } from "~/components/ui/alert";
import { Button } from "~/components/ui/button";
import type { FormOutcome } from "~/http/form-outcome";
import { useCan } from "~/shell/root-data";
import type { Thread } from "../get-chat.server";
import { composerBox, DraftFields, useDraft } from "./composer";
import { MessageLog } from "./message-log";

interface Props {
  thread: Thread;
  title: string;
  detail?: string;
  fullPage: string;
  onBack: () => void;
}

export function QuickThread({ thread, title, detail, fullPage, onBack }: Props) {
  const { t } = useTranslation("chats");
  const scroller = useRef<HTMLDivElement>(null);
  return (
    <>
      <div className="flex items-center gap-1 border-b p-2">
        {/* The button that chose this chat is gone, and would take the focus with it. */}
        <Button autoFocus variant="ghost" size="icon" aria-label={t("allChats")} onClick={onBack}>
          <ChevronLeft />
        </Button>
        <Link to={fullPage} className="grid min-w-0 *:truncate">
          <span className="link">{title}</span>
          <span className="text-xs text-muted-foreground">{detail}</span>
        </Link>
      </div>
      <MessageLog thread={thread} scroller={scroller} linkToEarlier={() => fullPage} />
      {useCan()("chats:send") && (
        <QuickComposer chatId={thread.id} onSent={() => scroller.current?.scrollTo({ top: 0 })} />
      )}
    </>
  );
}

/** It posts to a route of its own, since the page behind it may be any page. */
function QuickComposer({ chatId, onSent }: { chatId: string; onSent: () => void }) {
  const { t } = useTranslation();
  const draft = useDraft(onSent);
  const { data: outcome, state, submit } = useFetcher<FormOutcome>();
  const isSending = state === "submitting";
  const failure = !isSending && outcome?.failure;

  const whenAccepted = useRef<() => void>();
  useEffect(() => {
    if (outcome?.isAccepted) whenAccepted.current?.();
  }, [outcome]);

  function send(event: FormEvent<HTMLFormElement>): void {
    event.preventDefault();
    if (isSending) return;
    const form = event.currentTarget;
    const sent = new FormData(form);
    whenAccepted.current = () => draft.clearSent(form, sent);
    submit(sent, {
      method: "post",
      action: `/quick-chat?chatId=${chatId}&staysOnPage=true`,
      encType: "multipart/form-data",
    });
  }

  return (
    <form onSubmit={send} className={composerBox}>
      {failure && (
        <Alert tone="danger" role="alert">
          {Object.values(failure.fields ?? {})[0] ?? (failure.message || t("offline"))}
        </Alert>
      )}
      <DraftFields draft={draft} isSending={isSending} />
    </form>
  );
}
