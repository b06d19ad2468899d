import { ListChecks } from "lucide-react";
import { useTranslation } from "react-i18next";
import { EmptyState } from "~/components/empty-state";
import { PageHeader } from "~/components/page-header";
import { ButtonLink } from "~/components/ui/button";
import { Card } from "~/components/ui/card";
import { useLiveChats, useLiveReads } from "~/features/chats/components/use-live-chats";
import { threadIntents } from "~/features/chats/intents.server";
import { uploadDocument } from "~/features/documents/upload-document.server";
import { ProceedingSteps } from "~/features/portal/components/proceeding-steps";
import { StepDetail } from "~/features/portal/components/step-detail";
import { getProgress } from "~/features/portal/get-progress.server";
import { intent, submitForm } from "~/http/form.server";
import { loadPage } from "~/http/page.server";
import { useLiveFiles } from "~/live/use-live";
import { useLiveData } from "~/live/use-live-data";
import type { Handle } from "~/shell/root-data";

export const handle: Handle = { title: "proceedings", i18n: ["portal", "chats"] };

export const loader = loadPage("portal", { progress: getProgress });

export const action = submitForm("portal", {
  upload: intent(uploadDocument, { notice: "portal.uploaded" }),
  ...threadIntents,
});

export default function Proceedings() {
  const { t } = useTranslation(["portal", "common"]);
  const page = useLiveData<typeof loader>();
  const { proceedings, thread } = page.data.progress;
  useLiveFiles(page, { progress: ["proceedings", "documents"] });
  useLiveChats(page, (chat) => ({ progress: chat.step !== null }));
  useLiveReads(page, "progress", thread?.id);

  return (
    <>
      <PageHeader title={t("common:titles.proceedings")} />
      {proceedings.length === 0 && (
        <Card>
          <EmptyState icon={ListChecks} title={t("noProceedings")} help={t("noProceedingsHelp")}>
            <ButtonLink to="/app/chat">{t("chats.writeToUs")}</ButtonLink>
          </EmptyState>
        </Card>
      )}
      {proceedings.map((proceeding) => (
        <ProceedingSteps
          key={proceeding.id}
          proceeding={proceeding}
          detailOf={(step) => step.id === thread?.step?.id && <StepDetail step={step} thread={thread} />}
        />
      ))}
    </>
  );
}
