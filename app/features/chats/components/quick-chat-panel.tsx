import { useFetcher } from "@remix-run/react";
import { MessagesSquare } from "lucide-react";
import { useEffect, useState } from "react";
import { useTranslation } from "react-i18next";
import type { ResultOf } from "~/access/operation.server";
import { EmptyState } from "~/components/empty-state";
import { Avatar } from "~/components/ui/avatar";
import { CountBadge } from "~/components/ui/badge";
import { useLive } from "~/live/use-live";
import { usePaced } from "~/live/use-paced";
import { destinations } from "~/platform/live/topics";
import { useActor, useCan } from "~/shell/root-data";
import type { ChatView } from "../chat-views.server";
import type { getQuickChat } from "../quick-chat.server";
import { QuickThread } from "./quick-thread";
import type { Extras } from "./thread/extras";
import { useChatWords } from "./use-chat-words";

interface Loaded {
  quickChat: ResultOf<typeof getQuickChat> | null;
  desk: Pick<Extras, "replies" | "colleagues"> | null;
}

export function QuickChatPanel() {
  const { t } = useTranslation("chats");
  const isStaff = useCan()("staff");
  const [chatId, setChatId] = useState("");
  const { data, load } = useFetcher<Loaded>();
  const path = `/quick-chat?chatId=${chatId}`;
  useEffect(() => load(path), [path, load]);
  const wordChat = useChatWords();
  const { userId } = useActor();
  const reload = usePaced(() => load(path));
  // Going back to the list loads it anyway.
  useLive(destinations.chats(userId), (chat) => (!chatId || chat.id === chatId) && reload());
  useLive(destinations.reads, (read) => read.chatId === chatId && read.userId !== userId && reload());
  if (!data) return null;

  const { chats = [], thread } = data.quickChat ?? {};
  /** Staff know a chat by its customer, and a customer by what it is about. */
  function describe(chat: ChatView) {
    const { title, topic, preview } = wordChat(chat);
    return isStaff
      ? { title, detail: topic, preview }
      : { title: chat.step?.name ?? t("general"), detail: chat.contactProceeding?.proceeding.name, preview };
  }

  if (thread?.id === chatId) {
    const portalPage = thread.step ? `/app/proceedings?step=${thread.step.id}#chat` : "/app/chat";
    const fullPage = isStaff ? `/admin/chat/${chatId}` : portalPage;
    return (
      <QuickThread
        key={chatId}
        thread={thread}
        {...describe(thread)}
        {...data.desk}
        fullPage={fullPage}
        onBack={() => setChatId("")}
      />
    );
  }
  if (chats.length === 0) return <EmptyState icon={MessagesSquare} title={t("noMessages")} />;

  return (
    <ul className="divide-y overflow-y-auto">
      {chats.map((chat) => {
        const { title, detail, preview } = describe(chat);
        const [latest] = chat.messages;
        return (
          <li key={chat.id}>
            <button
              type="button"
              onClick={() => setChatId(chat.id)}
              className="flex w-full items-center gap-3 px-4 py-2.5 text-left -outline-offset-2 hover:bg-muted/50"
            >
              {isStaff && <Avatar name={title} />}
              <span className="grid min-w-0 grow *:truncate">
                <span className="font-medium">{title}</span>
                <span className="text-xs text-muted-foreground">{detail}</span>
                <span className="text-muted-foreground">
                  {latest?.internal && <span className="text-warning">{t("internalNote")} · </span>}
                  {preview}
                </span>
              </span>
              <CountBadge count={chat.unreadCount} />
            </button>
          </li>
        );
      })}
    </ul>
  );
}
