import { MessagesSquare } from "lucide-react";
import { useTranslation } from "react-i18next";
import { EmptyState } from "~/components/empty-state";
import { Pager } from "~/components/list/pager";
import { Card } from "~/components/ui/card";
import type { Page } from "~/platform/paging/page";
import type { ChatView } from "../chat-views.server";
import { ChatList } from "./chat-list";

export function ContactChats({ chats }: { chats: Page<ChatView> }) {
  const { t } = useTranslation("chats");
  return (
    <Card className="overflow-hidden">
      {chats.totalElements === 0 && (
        <EmptyState icon={MessagesSquare} title={t("noMessages")} help={t("noChatsHelp")} />
      )}
      <ChatList chats={chats.content} />
      {chats.totalPages > 1 && <Pager page={chats} />}
    </Card>
  );
}
