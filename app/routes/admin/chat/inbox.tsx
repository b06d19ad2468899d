import { Outlet, useLoaderData, useParams } from "@remix-run/react";
import { MessagesSquare } from "lucide-react";
import { useTranslation } from "react-i18next";
import { EmptyState } from "~/components/empty-state";
import { AssigneeFilter } from "~/components/list/assignee-filter";
import { Filters, SearchFilter, SelectFilter } from "~/components/list/filters";
import { Results } from "~/components/list/results";
import { Card } from "~/components/ui/card";
import { cn } from "~/components/ui/cn";
import { optionsOf } from "~/components/ui/input";
import { ChatList } from "~/features/chats/components/chat-list";
import { useInboxSearch } from "~/features/chats/components/use-inbox-search";
import { useLiveChats } from "~/features/chats/components/use-live-chats";
import { listChats } from "~/features/chats/list-chats.server";
import { listStaff } from "~/features/users/staff.server";
import { loadPage } from "~/http/page.server";
import type { Handle } from "~/shell/root-data";

export const handle: Handle = { title: "chat", i18n: ["chats"] };

export const loader = loadPage("staff", { chats: listChats, staff: listStaff });

/** The list and the open chat stand side by side, and take turns on a phone. */
export default function Inbox() {
  const { t } = useTranslation(["chats", "common"]);
  const { chats, staff } = useLoaderData<typeof loader>();
  const isChatOpen = Boolean(useParams().chatId);
  const search = useInboxSearch();
  useLiveChats();

  return (
    <Card className="-mx-2 -mt-3 grid h-[calc(100dvh-7rem)] min-h-96 grid-cols-1 overflow-hidden md:mx-0 md:mt-0 md:h-[calc(100dvh-7.75rem-var(--frame-extra,0rem))] md:grid-cols-[19rem_minmax(0,1fr)] lg:grid-cols-[23rem_minmax(0,1fr)]">
      <h1 className="sr-only">{t("common:titles.chat")}</h1>
      <div className={cn("flex min-h-0 flex-col md:border-r", isChatOpen && "max-md:hidden")}>
        <Filters className="flex flex-wrap gap-2 border-b p-3 *:first-of-type:basis-full">
          <SearchFilter label={t("search")} />
          <SelectFilter
            name="show"
            label={t("show.label")}
            blank={t("show.all")}
            options={optionsOf(["unread", "waiting"], (show) => t(`show.${show}`))}
          />
          <AssigneeFilter staff={staff} />
        </Filters>
        <Results
          page={chats}
          empty={<EmptyState icon={MessagesSquare} title={t("noMessages")} help={t("noChatsHelp")} />}
        >
          <ChatList chats={chats.content} search={search} />
        </Results>
      </div>
      <div className={cn("flex min-h-0 flex-col", !isChatOpen && "max-md:hidden")}>
        <Outlet />
      </div>
    </Card>
  );
}
