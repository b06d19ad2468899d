import { Outlet, useParams, useSearchParams } from "@remix-run/react";
import { useTranslation } from "react-i18next";
import { Card } from "~/components/ui/card";
import { cn } from "~/components/ui/cn";
import { useOutbox } from "~/features/chats/components/thread/outbox";
import { listChatColleagues, openTeamChat } from "~/features/chats/team-chats.server";
import { InboxFilters } from "~/features/inbox/components/inbox-filters";
import { InboxResults } from "~/features/inbox/components/inbox-results";
import { NewTeamChatDialog } from "~/features/inbox/components/team-dialogs";
import { getInbox, listChatLabels } from "~/features/inbox/get-inbox.server";
import { keepsItsTriage, patchInbox } from "~/features/inbox/patch-inbox";
import { listStaff } from "~/features/users/staff.server";
import { intent, submitForm } from "~/http/form.server";
import { loadPage, whenShown } from "~/http/page.server";
import { useLive } from "~/live/use-live";
import { useLiveData } from "~/live/use-live-data";
import { destinations } from "~/platform/live/topics";
import { useActor, type Handle } from "~/shell/root-data";

export const handle: Handle = { title: "chat", i18n: ["chats", "inbox", "team"] };

export const loader = loadPage("staff", {
  inbox: getInbox,
  staff: listStaff,
  labels: listChatLabels,
  colleagues: whenShown("dialog", "newTeamChat", listChatColleagues),
});

export const action = submitForm("staff", {
  openTeamChat: intent(openTeamChat, { goTo: ({ chatId }) => `/admin/chat/${chatId}?type=team` }),
});

/** The list and the open chat stand side by side, and take turns on a phone. */
export default function Inbox() {
  const { t } = useTranslation();
  const page = useLiveData<typeof loader>();
  const { inbox, staff, labels, colleagues } = page.data;
  const isChatOpen = Boolean(useParams().chatId);
  const [filters] = useSearchParams();
  const { userId } = useActor();
  useLive(destinations.chats(userId), (chat, position) => {
    page.change("inbox", position, (shown) => patchInbox(shown, chat, filters));
    if (!keepsItsTriage(inbox.page, chat)) page.change("labels", position);
  });
  useOutbox(userId);

  return (
    <Card className="-mx-2 -mt-3 grid h-[calc(100dvh-7rem)] min-h-96 grid-cols-1 overflow-hidden md:mx-0 md:mt-0 md:h-[calc(100dvh-7.75rem-var(--frame-extra,0rem))] md:grid-cols-[19rem_minmax(0,1fr)] lg:grid-cols-[21rem_minmax(0,1fr)]">
      <h1 className="sr-only">{t("titles.chat")}</h1>
      <div className={cn("flex min-h-0 flex-col md:border-r", isChatOpen && "max-md:hidden")}>
        <InboxFilters {...inbox} staff={staff} labels={labels} />
        <InboxResults {...inbox} />
      </div>
      <div className={cn("flex min-h-0", !isChatOpen && "max-md:hidden")}>
        <Outlet />
      </div>
      <NewTeamChatDialog colleagues={colleagues ?? []} />
    </Card>
  );
}
