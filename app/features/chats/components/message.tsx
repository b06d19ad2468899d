import { Check, CheckCheck, Lock } from "lucide-react";
import { useTranslation } from "react-i18next";
import { isStaff } from "~/access/actor";
import { FileLink } from "~/components/file-link";
import { Instant } from "~/components/time";
import { cn } from "~/components/ui/cn";
import { isPhoto } from "~/platform/files/kinds";
import { useActor } from "~/shell/root-data";
import type { MessageView } from "../message-views.server";

export function Message({ message }: { message: MessageView }) {
  const { t } = useTranslation("chats");
  const actor = useActor();
  const { author, body, attachment, internal, read } = message;
  const isOurs = isStaff(actor) === (message.direction === "outbound");
  const color = internal ? "bg-warning-soft" : isOurs ? "bg-primary-soft" : "bg-muted";
  const Ticks = read ? CheckCheck : Check;

  return (
    <div
      className={cn(
        "grid max-w-[85%] grid-cols-1 gap-1 rounded-2xl px-3 py-2 sm:max-w-[min(75%,36rem)]",
        color,
        isOurs ? "justify-self-end rounded-br-sm" : "justify-self-start rounded-bl-sm",
      )}
    >
      {author.id !== actor.userId && <p className="truncate text-xs font-semibold">{author.name}</p>}
      {attachment && isPhoto(attachment.contentType) && (
        <a href={attachment.url} target="_blank" rel="noreferrer">
          <img
            src={`${attachment.url}?preview=true`}
            alt={attachment.name}
            loading="lazy"
            className="h-52 w-60 rounded-lg object-contain"
          />
        </a>
      )}
      {attachment && !isPhoto(attachment.contentType) && <FileLink file={attachment} />}
      {body && (
        <p dir="auto" className="whitespace-pre-wrap">
          {body}
        </p>
      )}
      <p className="flex flex-wrap items-center justify-end gap-x-1.5 text-[0.6875rem] text-muted-foreground">
        {internal && (
          <span className="flex items-center gap-1 font-medium text-warning">
            <Lock className="size-3" />
            {t("internalNote")}
          </span>
        )}
        <Instant at={message.createdAt} />
        {isOurs && !internal && (
          <Ticks
            role="img"
            aria-label={t(read ? "read" : "sent")}
            className={cn("size-3.5", read && "text-primary")}
          />
        )}
      </p>
    </div>
  );
}
