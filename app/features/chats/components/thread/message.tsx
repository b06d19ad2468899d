import { Check, CheckCheck, CircleAlert, CircleHelp, Clock, Lock, Paperclip, Reply } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { isStaff } from "~/access/actor";
import { Instant } from "~/components/time";
import { Button } from "~/components/ui/button";
import { cn } from "~/components/ui/cn";
import { useActor } from "~/shell/root-data";
import type { MessageView } from "../../message-views.server";
import { MessageContent, MessageText } from "./message-content";
import { send, type Outgoing } from "./outbox";
import { anchorOf, QuoteLink, QuoteText } from "./quote";
import { ShortcutLink } from "./shortcut-link";

interface BubbleProps {
  isOurs: boolean;
  internal?: boolean;
  isSought?: boolean;
  children: ReactNode;
}

function Bubble({ isOurs, internal, isSought, children }: BubbleProps) {
  return (
    <div
      className={cn(
        "grid max-w-[85%] grid-cols-1 gap-1 rounded-2xl px-3 py-2 sm:max-w-[min(80%,36rem)]",
        internal ? "bg-warning-soft" : isOurs ? "bg-primary-soft" : "bg-muted",
        isOurs ? "rounded-br-sm" : "rounded-bl-sm",
        isSought && "outline-2 outline-primary",
      )}
    >
      {children}
    </div>
  );
}

function Footer({ internal, children }: { internal?: boolean; children: ReactNode }) {
  const { t } = useTranslation("chats");
  return (
    <p className="flex flex-wrap items-center justify-end gap-x-1.5 text-[0.6875rem] text-muted-foreground">
      {internal && (
        <span className="flex items-center gap-1 font-medium text-warning">
          <Lock className="size-3" />
          {t("internalNote")}
        </span>
      )}
      {children}
    </p>
  );
}

const ticks = {
  pending: { Icon: Clock, color: "" },
  sent: { Icon: Check, color: "" },
  delivered: { Icon: CheckCheck, color: "" },
  read: { Icon: CheckCheck, color: "text-primary stroke-3" },
  failed: { Icon: CircleAlert, color: "text-destructive" },
  unknown: { Icon: CircleHelp, color: "text-warning" },
};

function Ticks({ status }: { status: keyof typeof ticks }) {
  const { t } = useTranslation("chats");
  const { Icon, color } = ticks[status];
  return (
    <span role="img" aria-label={t(`statuses.${status}`)} title={t(`statuses.${status}`)}>
      <Icon className={cn("size-3.5", color)} />
    </span>
  );
}

const trouble = "max-w-[85%] text-right text-xs";

function DeliveryNote({ status, failure }: MessageView) {
  const { t } = useTranslation("chats");
  if (status === "unknown") return <p className={`${trouble} text-warning`}>{t("fateUnknown")}</p>;
  if (!failure) return null;
  const reason = t(`failures.${failure.reason}`, { code: failure.code });
  return status === "failed" ? (
    <p className={`${trouble} text-destructive`}>{`${t("statuses.failed")}. ${reason}`}</p>
  ) : (
    <p className={`${trouble} text-muted-foreground`}>{`${reason} ${t("willRetry")}`}</p>
  );
}

interface Props {
  message: MessageView;
  isTeam: boolean;
  isSought: boolean;
  onQuote?: (message: MessageView) => void;
  children?: ReactNode;
}

export function Message({ message, isTeam, isSought, onQuote, children }: Props) {
  const { t } = useTranslation("chats");
  const actor = useActor();
  const { id, author, internal, quoted, details = {} } = message;
  const isOwn = message.userId === actor.userId;
  const isOurs = isTeam ? isOwn : isStaff(actor) === (message.direction === "outbound");
  const sender = details.origin ? t(`origins.${details.origin}`) : !isOwn && author?.name;
  const reactions = Object.values(details.reactions ?? {})
    .map(({ emoji }) => emoji)
    .join("");

  return (
    <div
      id={anchorOf(id)}
      className={cn("group grid grid-cols-1 gap-1", isOurs ? "justify-items-end" : "justify-items-start")}
    >
      <div className={cn("flex w-full items-center gap-1", isOurs && "flex-row-reverse")}>
        <Bubble isOurs={isOurs} internal={internal} isSought={isSought}>
          {sender && <p className="truncate text-xs font-semibold">{sender}</p>}
          {quoted && <QuoteLink quoted={quoted} chatId={message.chatId} />}
          <MessageContent message={message} />
          <Footer internal={internal}>
            {reactions && <span className="mr-auto rounded-full bg-card px-1.5 text-sm">{reactions}</span>}
            <Instant at={message.createdAt} />
            {isOurs && !internal && <Ticks status={message.status ?? (message.read ? "read" : "sent")} />}
          </Footer>
        </Bubble>
        {onQuote && (
          <ShortcutLink
            dialog={`quote.${id}`}
            onUse={() => onQuote(message)}
            aria-label={t("quote")}
            title={t("quote")}
            className="grid size-7 shrink-0 place-items-center rounded-md text-muted-foreground group-hover:opacity-100 hover:bg-muted focus-visible:opacity-100 pointer-fine:opacity-0"
          >
            <Reply />
          </ShortcutLink>
        )}
      </div>
      <DeliveryNote {...message} />
      {children}
    </div>
  );
}

/** One that the server does not have yet. */
export function OutgoingMessage({
  outgoing,
  onTakeBack,
}: {
  outgoing: Outgoing;
  onTakeBack: (outgoing: Outgoing) => void;
}) {
  const { t } = useTranslation(["chats", "common"]);
  const { value, internal, quote, file, refusal, needsEditing } = outgoing;
  return (
    <div className="grid grid-cols-1 justify-items-end gap-1">
      <Bubble isOurs internal={internal}>
        {quote && <QuoteText {...quote} />}
        {file && (
          <p className="flex items-center gap-1.5 text-sm">
            <Paperclip />
            <span className="truncate">{file.name}</span>
          </p>
        )}
        <MessageText text={value} />
        <Footer internal={internal}>
          <Ticks status={refusal ? "failed" : "pending"} />
        </Footer>
      </Bubble>
      {refusal && (
        <>
          <p role="alert" className={`${trouble} text-destructive`}>
            {refusal}
          </p>
          <div className="flex gap-1">
            <Button variant="outline" size="sm" onClick={() => onTakeBack(outgoing)}>
              {t("common:edit")}
            </Button>
            {!needsEditing && (
              <Button variant="outline" size="sm" onClick={() => send({ ...outgoing, refusal: undefined })}>
                {t("retry")}
              </Button>
            )}
          </div>
        </>
      )}
    </div>
  );
}
