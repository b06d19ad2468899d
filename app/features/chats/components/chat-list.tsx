import { Link, useParams } from "@remix-run/react";
import { CircleAlert, Hourglass, MessageCircle, Pencil, Timer, UserRound } from "lucide-react";
import { useTranslation } from "react-i18next";
import { Instant } from "~/components/time";
import { Avatar } from "~/components/ui/avatar";
import { Badge, CountBadge } from "~/components/ui/badge";
import { cn } from "~/components/ui/cn";
import { useActor } from "~/shell/root-data";
import type { ChatView } from "../chat-views.server";
import { useDuration } from "./clock";
import { ShortInstant } from "./short-instant";
import { useUnsent } from "./thread/outbox";
import { useHasDraft } from "./thread/use-draft";
import { useChatWords } from "./use-chat-words";

interface Props {
  /** It is carried into each link, so that the list keeps its filters beside the open chat. */
  search?: string;
  /** With it, a row says how long its customer has waited. */
  now?: number;
}

export function ChatList({ chats, ...props }: Props & { chats: ChatView[] }) {
  return (
    <ul className="divide-y">
      {chats.map((chat) => (
        <ChatRow key={chat.id} chat={chat} {...props} />
      ))}
    </ul>
  );
}

function ChatRow({ chat, search = "", now }: Props & { chat: ChatView }) {
  const { t } = useTranslation("chats");
  const { id, type, unreadCount } = chat;
  const { title, topic, preview } = useChatWords()(chat);
  const [latest] = chat.messages;
  const isOpen = useParams().chatId === id;
  const { userId } = useActor();

  return (
    <li
      className={cn("relative flex gap-3 px-3 py-2.5", isOpen ? "bg-primary-soft/60" : "hover:bg-muted/50")}
    >
      <Avatar name={title} />
      <div className="grid min-w-0 grow grid-cols-1 gap-0.5">
        <div className="flex items-baseline justify-between gap-2">
          <Link
            to={`/admin/chat/${id}${search}`}
            preventScrollReset
            aria-current={isOpen || undefined}
            className="link-cover truncate font-medium"
          >
            {title}
          </Link>
          {latest && (
            <span className="shrink-0 text-[0.6875rem] text-muted-foreground">
              {now ? <ShortInstant at={latest.createdAt} now={now} /> : <Instant at={latest.createdAt} />}
            </span>
          )}
        </div>
        <p className="flex items-center gap-1 text-xs text-muted-foreground">
          {type === "WHATSAPP" && <MessageCircle className="size-3 text-success" />}
          <span className="line-clamp-2">{topic}</span>
        </p>
        <div className="flex items-center justify-between gap-2">
          <p className={cn("truncate", unreadCount > 0 ? "font-medium" : "text-muted-foreground")}>
            {latest?.internal && <span className="text-warning">{t("internalNote")} · </span>}
            {latest?.userId === userId && !latest.internal ? t("ownPreview", { preview }) : preview}
          </p>
          <CountBadge count={unreadCount} />
        </div>
        <Marks chat={chat} now={now} isOpen={isOpen} />
      </div>
    </li>
  );
}

function Marks({ chat, now, isOpen }: { chat: ChatView; now?: number; isOpen: boolean }) {
  const { t } = useTranslation(["chats", "common"]);
  const { userId } = useActor();
  const inWords = useDuration();
  const { type, assignedTo, waitingSince, windowClosesAt, state, snoozedUntil, labels, messages } = chat;
  const hasDraft = useHasDraft(chat.id, isOpen);
  const wasRefused = useUnsent(userId, chat.id).some(({ refusal }) => refusal);
  const roughly = (milliseconds: number) => ({ time: inWords(milliseconds, { isRough: true }) });
  const waited = now && waitingSince ? now - Date.parse(waitingSince) : null;
  const left = now && waitingSince && windowClosesAt ? Date.parse(windowClosesAt) - now : null;
  // Most of an adviser's chats are their own, and saying so would crowd the list.
  const assignee =
    type !== "TEAM" && assignedTo?.id !== userId && (assignedTo?.name ?? t("common:unassigned"));

  return (
    <p className="mt-0.5 flex flex-wrap gap-1 empty:hidden">
      {assignee && (
        <Badge>
          <UserRound />
          <span className="max-w-44 truncate">{assignee}</span>
        </Badge>
      )}
      {waited !== null && (
        <Badge tone={waited > 3_600_000 ? "warning" : "neutral"}>
          <Timer />
          {t("waited", roughly(waited))}
        </Badge>
      )}
      {left !== null && (
        <Badge tone={left > 0 ? "neutral" : "danger"}>
          <Hourglass />
          {left > 0 ? t("window.left", roughly(left)) : t("window.over")}
        </Badge>
      )}
      {hasDraft && (
        <Badge>
          <Pencil />
          {t("draft")}
        </Badge>
      )}
      {(wasRefused || messages[0]?.status === "failed") && (
        <Badge tone="danger">
          <CircleAlert />
          {t("statuses.failed")}
        </Badge>
      )}
      {state === "resolved" && <Badge tone="success">{t("states.resolved")}</Badge>}
      {snoozedUntil && (
        <Badge>
          {t("snoozedUntil")} <Instant at={snoozedUntil} />
        </Badge>
      )}
      {labels?.map((label) => (
        <Badge key={label} tone="accent">
          {label}
        </Badge>
      ))}
    </p>
  );
}
