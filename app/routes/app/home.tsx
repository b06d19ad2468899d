import { MessageSquare } from "lucide-react";
import { useTranslation } from "react-i18next";
import { PageHeader } from "~/components/page-header";
import { ButtonLink } from "~/components/ui/button";
import { useLiveChats } from "~/features/chats/components/use-live-chats";
import { listChats } from "~/features/chats/list-chats.server";
import { ConsentRequest } from "~/features/consents/components/consent-request";
import { getMissingConsent, giveConsent } from "~/features/consents/own-consents.server";
import { uploadDocument } from "~/features/documents/upload-document.server";
import { getNextMeeting } from "~/features/meetings/booking/own-meetings.server";
import { ChatLinks } from "~/features/portal/components/chat-links";
import { NeedsCard } from "~/features/portal/components/needs-card";
import { NextMeeting } from "~/features/portal/components/next-meeting";
import { ProceedingSteps } from "~/features/portal/components/proceeding-steps";
import { getOverview } from "~/features/portal/get-progress.server";
import { RegistrationCard } from "~/features/rating/components/registration-card";
import { getOwnProgress } from "~/features/rating/steps.server";
import { getOwnUser } from "~/features/users/profile.server";
import { intent, submitForm } from "~/http/form.server";
import { loadPage } from "~/http/page.server";
import { useLiveFiles } from "~/live/use-live";
import { useLiveData } from "~/live/use-live-data";
import type { Handle } from "~/shell/root-data";

export const handle: Handle = { title: "home", i18n: ["portal", "consents"] };

export const loader = loadPage("portal", {
  user: getOwnUser,
  missingConsent: getMissingConsent,
  registration: getOwnProgress,
  overview: getOverview,
  meeting: getNextMeeting,
  unread: (visit) => listChats(visit, { show: "unread", size: 3 }),
});

export const action = submitForm("portal", {
  upload: intent(uploadDocument, { notice: "portal.uploaded" }),
  giveConsent: intent(giveConsent, { notice: "consents.given" }),
});

export default function Home() {
  const { t } = useTranslation("portal");
  const page = useLiveData<typeof loader>();
  const { user, missingConsent, registration, overview, meeting, unread } = page.data;
  useLiveFiles(page, {
    overview: ["proceedings", "documents", "contracts"],
    registration: ["proceedings"],
    meeting: ["meetings"],
  });
  useLiveChats(page, (chat) => ({ unread: true, overview: chat.step !== null }));
  const { needs, dues } = overview;
  const isOnlyRegistering = registration !== null && overview.proceedings.length === 0;

  return (
    <>
      <PageHeader title={t("greeting", { name: user.firstName })} />
      {missingConsent && <ConsentRequest text={missingConsent} />}
      {(!isOnlyRegistering || needs.documents.length + dues.length > 0) && (
        <NeedsCard needs={needs} dues={dues} />
      )}
      {meeting && <NextMeeting {...meeting} />}
      {registration && <RegistrationCard {...registration} />}
      <ChatLinks title={t("chats.unread")} chats={unread.content} />
      {overview.proceedings.map((proceeding) => (
        <ProceedingSteps key={proceeding.id} proceeding={proceeding} />
      ))}
      <ButtonLink to="/app/chat" variant="outline" size="lg">
        <MessageSquare />
        {t("chats.writeToUs")}
      </ButtonLink>
    </>
  );
}
