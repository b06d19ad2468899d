import { redirect } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import { Coffee } from "lucide-react";
import { useTranslation } from "react-i18next";
import { EmptyState } from "~/components/empty-state";
import { PageHeader } from "~/components/page-header";
import { useLiveChats } from "~/features/chats/components/use-live-chats";
import { NewInquiries } from "~/features/inquiries/components/new-inquiries";
import { listNewInquiries } from "~/features/inquiries/list-inquiries.server";
import { FirstSteps } from "~/features/today/components/first-steps";
import { TodayLists } from "~/features/today/components/today-lists";
import { getToday } from "~/features/today/get-today.server";
import { ifAllowed, loadPage } from "~/http/page.server";
import { useLiveFiles } from "~/live/use-live";
import type { Handle } from "~/shell/root-data";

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
  const { today, inquiries } = useLoaderData<typeof loader>();
  const hasLists = [today.meetings, today.tasks, today.chats, today.expiries, today.late, today.leads].some(
    Boolean,
  );
  useLiveFiles();
  useLiveChats();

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
