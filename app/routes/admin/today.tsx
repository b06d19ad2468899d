import { redirect } from "@remix-run/node";
import { Coffee } from "lucide-react";
import { useTranslation } from "react-i18next";
import { EmptyState } from "~/components/empty-state";
import { PageHeader } from "~/components/page-header";
import { NewInquiries } from "~/features/inquiries/components/new-inquiries";
import { listNewInquiries } from "~/features/inquiries/list-inquiries.server";
import { useLiveArrivals } from "~/features/notifications/components/use-live-news";
import { FirstSteps } from "~/features/today/components/first-steps";
import { TodayLists } from "~/features/today/components/today-lists";
import { getToday } from "~/features/today/get-today.server";
import { patchWaiting } from "~/features/today/patch-waiting";
import { ifAllowed, loadPage } from "~/http/page.server";
import { useLive, useLiveFiles } from "~/live/use-live";
import { useLiveData } from "~/live/use-live-data";
import { destinations } from "~/platform/live/topics";
import { useActor, type Handle } from "~/shell/root-data";

export const handle: Handle = { title: "home", i18n: ["chats", "today", "inquiries"] };

export const loader = loadPage("signed-in", {
  today(visit) {
    if (visit.actor?.kind === "portal") throw redirect("/app");
    return getToday(visit);
  },
  inquiries: ifAllowed(listNewInquiries),
});

export default function Today() {
  const { t } = useTranslation("today");
  const page = useLiveData<typeof loader>();
  const { today, inquiries } = page.data;
  const hasLists = [today.meetings, today.tasks, today.chats, today.expiries, today.late, today.leads].some(
    Boolean,
  );
  useLiveFiles(page, { today: ["documents", "proceedings", "tasks", "meetings"] });
  useLiveArrivals(page, {
    today: ["assignments", "leads", "meetings", "reminders"],
    inquiries: ["assignments", "leads"],
  });
  useLive(destinations.chats(useActor().userId), (chat, position) =>
    page.change("today", position, (shown) => patchWaiting(shown, chat)),
  );

  return (
    <>
      <PageHeader title={t("title")} lead={<p className="first-letter:uppercase">{today.dayInWords}</p>} />
      {today.firstSteps && <FirstSteps done={today.firstSteps} />}
      <NewInquiries page={inquiries} />
      <TodayLists today={today} />
      {!hasLists && !inquiries?.content.length && (
        <EmptyState icon={Coffee} title={t("nothing")} help={t("nothingHelp")} />
      )}
    </>
  );
}
