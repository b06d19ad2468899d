import { Link, useParams } from "@remix-run/react";
import { useTranslation } from "react-i18next";
import { Instant } from "~/components/time";
import { Avatar } from "~/components/ui/avatar";
import { CountBadge } from "~/components/ui/badge";
import { cn } from "~/components/ui/cn";
import type { ChatView } from "../chat-views.server";

/** `search` is carried into each link, so that the list keeps its filters beside the open chat. */
export function ChatList({ chats, search = "" }: { chats: ChatView[]; search?: string }) {
  return (
    <ul className="min-h-0 grow divide-y overflow-y-auto">
      {chats.map((chat) => (
        <ChatRow key={chat.id} chat={chat} search={search} />
      ))}
    </ul>
  );
}

function ChatRow({ chat, search }: { chat: ChatView; search: string }) {
  const { t } = useTranslation(["chats", "common"]);
  const { id, contact, contactProceeding, step, assignedTo, unreadCount } = chat;
  const [latest] = chat.messages;
  const isOpen = useParams().chatId === id;
  const preview = latest ? latest.body || latest.attachment?.name : t("noMessages");

  return (
    <li
      className={cn("relative flex gap-3 px-3 py-2.5", isOpen ? "bg-primary-soft/60" : "hover:bg-muted/50")}
    >
      <Avatar name={contact.name} />
      <div className="grid min-w-0 grow grid-cols-1 gap-0.5">
        <div className="flex items-baseline justify-between gap-2">
          <Link
            to={`/admin/chat/${id}${search}`}
            preventScrollReset
            aria-current={isOpen || undefined}
            className="link-cover truncate font-medium"
          >
            {contact.name}
          </Link>
          <CountBadge count={unreadCount} />
        </div>
        <p className="truncate text-xs text-muted-foreground">
          {step ? `${contactProceeding?.proceeding.name} · ${step.name}` : t("general")}
        </p>
        <p className={cn("truncate", unreadCount > 0 ? "font-medium" : "text-muted-foreground")}>
          {latest?.internal && <span className="text-warning">{t("internalNote")} · </span>}
          {preview}
        </p>
        <p className="flex justify-between gap-2 text-xs text-muted-foreground">
          <span className="truncate">{assignedTo?.name ?? t("common:unassigned")}</span>
          {latest && <Instant at={latest.createdAt} className="shrink-0" />}
        </p>
      </div>
    </li>
  );
}
