import { Pencil, Video } from "lucide-react";
import { useTranslation } from "react-i18next";
import { PageHeader } from "~/components/page-header";
import { Badge } from "~/components/ui/badge";
import { ButtonLink, buttonVariants } from "~/components/ui/button";
import { cancelMeeting, recordOutcome } from "~/features/meetings/close-meeting.server";
import { CancelButton } from "~/features/meetings/components/cancel-button";
import { MeetingFacts, OutcomeSection } from "~/features/meetings/components/meeting-facts";
import { StatusBadge } from "~/features/meetings/components/meeting-row";
import { getMeeting } from "~/features/meetings/list-meetings.server";
import { useLiveArrivals } from "~/features/notifications/components/use-live-news";
import { intent, submitForm } from "~/http/form.server";
import { loadPage } from "~/http/page.server";
import { useLiveFiles } from "~/live/use-live";
import { useLiveData } from "~/live/use-live-data";
import { dayIn } from "~/platform/days";
import { useCan, useRootData, type Handle } from "~/shell/root-data";

export const handle: Handle = { title: "meetings", i18n: ["meetings"] };

export const loader = loadPage("staff", { meeting: getMeeting });

export const action = submitForm("staff", {
  cancel: intent(cancelMeeting, { notice: "meetings.cancelled" }),
  recordOutcome: intent(recordOutcome, { notice: "common.saved" }),
});

export default function Meeting() {
  const { t } = useTranslation(["meetings", "common"]);
  const page = useLiveData<typeof loader>();
  const { meeting } = page.data;
  const { id, title, status, videoUrl, contact, isSelfBooked, isFrozen } = meeting;
  const day = dayIn(useRootData().formats.timeZone, new Date(meeting.startsAt));
  const canChange = useCan()("meetings:update") && status !== "cancelled";
  const isAhead = status === "scheduled" || status === "under_way";
  useLiveFiles(page, { meeting: ["meetings"] }, contact?.id ?? id);
  useLiveArrivals(page, { meeting: ["meetings"] });

  return (
    <div className="grid max-w-3xl grid-cols-1 gap-4">
      <PageHeader
        title={title}
        back={{ to: `/admin/meetings?day=${day}`, label: t("common:titles.meetings") }}
        lead={
          <>
            <StatusBadge {...meeting} />
            {isSelfBooked && <Badge>{t("selfBooked")}</Badge>}
          </>
        }
      >
        {isAhead && videoUrl && (
          <a href={videoUrl} target="_blank" rel="noreferrer" className={buttonVariants()}>
            <Video />
            {t("join")}
          </a>
        )}
        {canChange && !isFrozen && (
          <ButtonLink to="edit" variant="outline">
            <Pencil />
            {t("change")}
          </ButtonLink>
        )}
        {canChange && (isAhead || status === "unrecorded") && (
          <CancelButton
            meetingId={id}
            label={t("cancel")}
            help={t(isAhead ? "cancelHelp" : "common:cannotBeUndone")}
          />
        )}
      </PageHeader>
      <MeetingFacts meeting={meeting} />
      <OutcomeSection key={id} meeting={meeting} />
    </div>
  );
}
