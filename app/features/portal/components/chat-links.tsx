import { Link } from "@remix-run/react";
import { ChevronRight, MessageSquare } from "lucide-react";
import { CountBadge } from "~/components/ui/badge";
import { Card } from "~/components/ui/card";
import type { ChatView } from "~/features/chats/chat-views.server";

/** Links to a customer's chats, each by its latest message. */
export function ChatLinks({ title, chats }: { title: string; chats: ChatView[] }) {
  if (chats.length === 0) return null;
  return (
    <Card className="overflow-hidden">
      <h2 className="border-b px-4 py-3 font-semibold">{title}</h2>
      <ul className="divide-y">
        {chats.map(({ id, step, unreadCount, messages: [latest] }) => (
          <li key={id} className="relative flex items-center gap-3 px-4 py-3 hover:bg-muted/50">
            <MessageSquare className="text-muted-foreground" />
            <div className="grid min-w-0 grow *:truncate">
              <Link
                to={step ? `/app/proceedings?step=${step.id}#chat` : "/app/chat"}
                className="link-cover font-medium"
              >
                {step?.name ?? latest?.author?.name}
              </Link>
              <p className="text-sm text-muted-foreground">{latest?.body || latest?.attachment?.name}</p>
            </div>
            <CountBadge count={unreadCount} />
            <ChevronRight className="text-muted-foreground" />
          </li>
        ))}
      </ul>
    </Card>
  );
}
