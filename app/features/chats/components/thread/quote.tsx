import { Link } from "@remix-run/react";
import { useTranslation } from "react-i18next";
import { useSearchLink } from "~/components/use-search-link";
import { useCan } from "~/shell/root-data";
import type { MessageView } from "../../message-views.server";

export const anchorOf = (messageId: string): string => `message-${messageId}`;

/** Answers whether that message is on the page. */
export function showMessage(messageId: string): boolean {
  const element = document.getElementById(anchorOf(messageId));
  const log = element?.closest("[role=log]");
  if (!element || !log) return false;
  // Only the log moves, and not the page around it.
  log.scrollBy({
    top: element.getBoundingClientRect().top - log.getBoundingClientRect().top - log.clientHeight / 3,
  });
  void element.animate({ opacity: [0.3, 1] }, 900);
  return true;
}

type Quoted = NonNullable<MessageView["quoted"]>;

export function QuoteText({ body, fileName }: Quoted) {
  const { t } = useTranslation("chats");
  return (
    <span className="line-clamp-2 min-w-0 grow rounded-sm border-l-2 border-primary bg-foreground/5 px-2 py-1 text-xs">
      {body || (fileName ?? t("aMessage"))}
    </span>
  );
}

export function QuoteLink({ quoted, chatId }: { quoted: Quoted; chatId: string }) {
  const here = useSearchLink()({ around: quoted.id, earlierThan: null });
  const page = useCan()("staff") ? `/admin/chat/${chatId}?around=${quoted.id}` : here;
  return (
    <Link
      to={`${page}#${anchorOf(quoted.id)}`}
      preventScrollReset
      onClick={(event) => showMessage(quoted.id) && event.preventDefault()}
      className="flex min-h-6"
    >
      <QuoteText {...quoted} />
    </Link>
  );
}
