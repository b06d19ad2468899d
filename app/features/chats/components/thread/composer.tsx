import { useSearchParams } from "@remix-run/react";
import { AlarmClock, Paperclip, SendHorizontal, X } from "lucide-react";
import { useEffect, useState, type FormEvent } from "react";
import { useTranslation } from "react-i18next";
import { DayField } from "~/components/form/day-field";
import { TextField } from "~/components/form/fields";
import { FileButton } from "~/components/form/file-button";
import { Form, SubmitButton } from "~/components/form/form";
import { PickedFiles } from "~/components/form/picked-files";
import { Alert } from "~/components/ui/alert";
import { Button, buttonVariants } from "~/components/ui/button";
import { cn } from "~/components/ui/cn";
import { useActor, useCan } from "~/shell/root-data";
import { findGap } from "../../gaps";
import type { Thread } from "../../get-chat.server";
import { useClock } from "../clock";
import { DraftText } from "./draft-text";
import type { Extras } from "./extras";
import { newClientKey, send } from "./outbox";
import { QuoteText } from "./quote";
import { RepliesMenu } from "./replies-menu";
import { ShortcutLink } from "./shortcut-link";
import type { Draft } from "./use-draft";
import { WindowStrip } from "./window-strip";

interface Props extends Pick<Extras, "templateButton" | "replies" | "colleagues" | "canSchedule"> {
  thread: Thread;
  draft: Draft;
  onSent: () => void;
}

const iconLink = buttonVariants({ variant: "ghost", size: "icon", className: "text-muted-foreground" });

export function Composer({ thread, draft, onSent, templateButton, replies, colleagues, canSchedule }: Props) {
  const { t } = useTranslation("chats");
  const { userId } = useActor();
  const [parameters] = useSearchParams();
  const now = useClock(thread.now);
  const [isLater, setIsLater] = useState(Boolean(canSchedule) && parameters.get("dialog") === "later");
  const [wasSentEmpty, setWasSentEmpty] = useState(false);
  /** Whoever turned notes on goes on writing notes, so that a second one does not reach the customer. */
  const [keepsNoting, setKeepsNoting] = useState(false);
  const [wasReply, setWasReply] = useState(false);
  const [clientKey, setClientKey] = useState(newClientKey);

  const { id: chatId, type, windowClosesAt } = thread;
  const takesNotes = useCan()("staff") && type !== "TEAM";
  const isClosed = type === "WHATSAPP" && !(windowClosesAt && Date.parse(windowClosesAt) > now);
  const internal = takesNotes && (draft.internal || isClosed);
  const isEmpty = !draft.value.trim() && draft.files.length === 0;
  // With no script the server names a gap, when the form is sent.
  const gap = draft.isRestored && takesNotes && !internal ? findGap(draft.value) : undefined;
  const hasTooManyFiles = isLater && draft.files.length > 1;
  if (wasSentEmpty && !isEmpty) setWasSentEmpty(false);
  const isLateReply = wasReply && isClosed && !isEmpty;
  const isReply = isLateReply || (!internal && !isEmpty);
  if (isReply !== wasReply) setWasReply(isReply);

  // What is begun as a note stays one, even if the window opens meanwhile.
  useEffect(() => {
    if (internal && !isEmpty && !draft.internal) draft.change({ internal });
  });

  function finish(): void {
    draft.clear();
    draft.change({ internal: keepsNoting });
    setClientKey(newClientKey());
    setIsLater(false);
    onSent();
  }

  /** With script a message goes to the outbox, and shows at once. One for later is the form's own to post. */
  function sendAtOnce(event: FormEvent): void {
    if (isLater && !gap && !hasTooManyFiles) return;
    event.preventDefault();
    event.stopPropagation();
    const { value, quote, files, field } = draft;
    setWasSentEmpty(isEmpty);
    if (gap) field.current?.setSelectionRange(value.indexOf(gap), value.indexOf(gap) + gap.length);
    if (isEmpty || gap || hasTooManyFiles) return field.current?.focus();

    // A message holds one file, so any others follow it.
    const [file, ...otherFiles] = files;
    const sender = { userId, chatId, internal };
    send({ ...sender, clientKey: newClientKey(), value, quote, file });
    for (const other of otherFiles)
      send({ ...sender, clientKey: newClientKey(), value: "", quote: null, file: other });
    finish();
  }

  return (
    <div onSubmitCapture={sendAtOnce} className={cn("shrink-0 border-t", internal && "bg-warning-soft")}>
      {type === "WHATSAPP" && (
        <WindowStrip closesAt={windowClosesAt} now={now}>
          {templateButton}
        </WindowStrip>
      )}
      <Form
        intent={isLater ? "schedule" : "send"}
        about={{ chatId }}
        hasFiles
        onDone={finish}
        className="grid grid-cols-1 gap-2 p-3"
      >
        <input type="hidden" name="clientKey" value={clientKey} suppressHydrationWarning />
        {draft.quote && (
          <div className="flex items-center gap-1">
            <input type="hidden" name="quotedId" value={draft.quote.id} />
            <QuoteText {...draft.quote} />
            <ShortcutLink
              dialog={null}
              onUse={() => draft.change({ quote: null })}
              aria-label={t("unquote")}
              className={iconLink}
            >
              <X />
            </ShortcutLink>
          </div>
        )}
        {wasSentEmpty && (
          <Alert tone="danger" role="alert">
            {t("errors.empty")}
          </Alert>
        )}
        {isLateReply && (
          <Alert tone="warning" role="alert">
            {t("window.closedMeanwhile")}
          </Alert>
        )}
        {(gap || hasTooManyFiles) && (
          <Alert tone="warning" role="alert">
            {gap ? t("errors.gap", { gap }) : t("later.oneFile")}
          </Alert>
        )}
        <div className="grid max-h-44 grid-cols-1 gap-2 overflow-y-auto empty:hidden">
          <PickedFiles picked={draft.picked} />
        </div>
        <div className="flex items-start gap-1.5 noscript:flex-wrap">
          <FileButton
            ref={draft.picked.input}
            name="file"
            // With no script the form sends one message, and so one file.
            multiple={draft.isRestored}
            variant="ghost"
            size="icon"
            aria-label={t("attach")}
            onChange={(event) => draft.picked.addFrom(event.currentTarget)}
          >
            <Paperclip />
          </FileButton>
          <DraftText
            chatId={chatId}
            draft={draft}
            internal={internal}
            replies={replies}
            colleagues={colleagues}
          />
          {!isLater && (
            <Button size="icon" aria-label={t("send")}>
              <SendHorizontal />
            </Button>
          )}
        </div>
        {isLater && <LaterFields isOnWhatsApp={type === "WHATSAPP" && !internal} />}
        <div className="-my-1 flex items-center justify-end empty:hidden">
          {takesNotes && (
            <NoteSwitch
              isOn={internal}
              isFixed={isClosed}
              onChange={(isOn) => {
                draft.change({ internal: isOn });
                setKeepsNoting(isOn);
              }}
            />
          )}
          {replies && <RepliesMenu replies={replies} onUse={draft.insert} />}
          {canSchedule && (
            <ShortcutLink
              dialog={isLater ? null : "later"}
              onUse={() => setIsLater(!isLater)}
              aria-label={t(isLater ? "later.off" : "later.on")}
              title={t(isLater ? "later.off" : "later.on")}
              className={iconLink}
            >
              {isLater ? <X /> : <AlarmClock />}
            </ShortcutLink>
          )}
        </div>
      </Form>
    </div>
  );
}

function NoteSwitch({
  isOn,
  isFixed,
  onChange,
}: {
  isOn: boolean;
  isFixed: boolean;
  onChange: (isOn: boolean) => void;
}) {
  const { t } = useTranslation("chats");
  return (
    <label className="flex min-h-9 min-w-0 grow items-center gap-2.5 pl-2.5 text-xs sm:text-sm">
      {isFixed && <input type="hidden" name="internal" value="on" />}
      <input
        type="checkbox"
        name="internal"
        checked={isOn}
        disabled={isFixed}
        onChange={(event) => onChange(event.target.checked)}
        className="size-4 shrink-0 accent-primary"
      />
      {t("asInternalNote")}
    </label>
  );
}

function LaterFields({ isOnWhatsApp }: { isOnWhatsApp: boolean }) {
  const { t } = useTranslation("chats");
  return (
    <div className="grid grid-cols-2 gap-2">
      <DayField name="day" label={t("later.day")} hint={t("later.dayHint")} />
      <TextField name="time" label={t("later.time")} type="time" />
      <p className="self-center text-xs text-muted-foreground">{isOnWhatsApp && t("later.window")}</p>
      <SubmitButton className="self-end justify-self-end">{t("later.submit")}</SubmitButton>
    </div>
  );
}
