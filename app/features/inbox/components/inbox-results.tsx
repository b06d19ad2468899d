import { Link, useSearchParams } from "@remix-run/react";
import { MessagesSquare, UsersRound } from "lucide-react";
import { useTranslation } from "react-i18next";
import type { ResultOf } from "~/access/operation.server";
import { EmptyState } from "~/components/empty-state";
import { DialogButton } from "~/components/form/dialog";
import { ClearFilters } from "~/components/list/filters";
import { Pager } from "~/components/list/pager";
import { Instant } from "~/components/time";
import { ChatList } from "~/features/chats/components/chat-list";
import { useClock } from "~/features/chats/components/clock";
import { anchorOf } from "~/features/chats/components/thread/quote";
import { useCan } from "~/shell/root-data";
import type { getInbox } from "../get-inbox.server";
import { useChatKeys } from "./use-chat-keys";
import { useInboxSearch } from "./use-inbox-search";

type Inbox = ResultOf<typeof getInbox>;

export function InboxResults({ page, hits, now }: Inbox) {
  const { t } = useTranslation(["inbox", "common", "chats"]);
  const [parameters] = useSearchParams();
  const search = useInboxSearch();
  const list = useChatKeys();
  const clock = useClock(now);
  const canSend = useCan()("chats:send");
  const isTeam = parameters.get("type") === "team";
  const isNarrowed = ["q", "state", "show", "label"].some((name) => parameters.get(name));
  const isEmpty = page.content.length + hits.length === 0;

  return (
    <>
      <div ref={list} className="flex min-h-0 grow flex-col overflow-y-auto">
        <ChatList chats={page.content} search={search} now={clock} />
        {hits.length > 0 && <Hits hits={hits} search={search} />}
        {isEmpty && isNarrowed && (
          <EmptyState icon={MessagesSquare} title={t("common:noResults")}>
            <ClearFilters />
          </EmptyState>
        )}
        {isEmpty && !isNarrowed && (
          <EmptyState
            icon={isTeam ? UsersRound : MessagesSquare}
            title={t("noChats")}
            help={t(isTeam ? "team.empty" : "empty")}
          />
        )}
      </div>
      {isTeam && canSend && (
        <DialogButton dialog="newTeamChat" className="m-3">
          {t("team.new")}
        </DialogButton>
      )}
      {page.totalPages > 1 && <Pager page={page} />}
    </>
  );
}

function Hits({ hits, search }: { hits: Inbox["hits"]; search: string }) {
  const { t } = useTranslation("inbox");
  return (
    <section>
      <h2 className="border-y bg-muted px-3 py-1.5 text-xs font-medium text-muted-foreground">{t("hits")}</h2>
      <ul className="divide-y">
        {hits.map(({ id, chatId, title, excerpt, createdAt }) => (
          <li key={id} className="relative grid grid-cols-1 gap-0.5 px-3 py-2.5 hover:bg-muted/50">
            <div className="flex items-baseline justify-between gap-2">
              <Link
                to={`/admin/chat/${chatId}${search}&around=${id}#${anchorOf(id)}`}
                preventScrollReset
                className="link-cover truncate font-medium"
              >
                {title}
              </Link>
              <Instant at={createdAt} className="shrink-0 text-[0.6875rem] text-muted-foreground" />
            </div>
            <p className="line-clamp-2 text-muted-foreground">{excerpt}</p>
          </li>
        ))}
      </ul>
    </section>
  );
}
