import { CircleCheck } from "lucide-react";
import { useTranslation } from "react-i18next";
import { EmptyState } from "~/components/empty-state";
import { ExportMenu } from "~/components/list/export-menu";
import { Filters, SearchFilter } from "~/components/list/filters";
import { Results } from "~/components/list/results";
import { ButtonLink } from "~/components/ui/button";
import { Card } from "~/components/ui/card";
import { DocumentsHeader } from "~/features/documents/components/documents-header";
import { QueueTable } from "~/features/documents/components/queue-table";
import { listReviewQueue } from "~/features/documents/review-queue.server";
import { loadPage } from "~/http/page.server";
import { useLiveFiles } from "~/live/use-live";
import { useLiveData } from "~/live/use-live-data";
import { useCan, type Handle } from "~/shell/root-data";

export const handle: Handle = { title: "documents", i18n: ["documents", "exports"] };

export const loader = loadPage("staff", { queue: listReviewQueue });

export default function ReviewQueue() {
  const { t } = useTranslation("documents");
  const can = useCan();
  const page = useLiveData<typeof loader>();
  const { queue } = page.data;
  const [first] = queue.content;
  useLiveFiles(page, { queue: ["documents", "proceedings"] });

  return (
    <>
      <DocumentsHeader>
        <ExportMenu list="documents" />
        {first && can("documents:approve") && <ButtonLink to={first.id}>{t("queue.start")}</ButtonLink>}
      </DocumentsHeader>
      <Filters>
        <SearchFilter label={t("queue.search")} />
      </Filters>
      <Card>
        <Results
          page={queue}
          empty={<EmptyState icon={CircleCheck} title={t("queue.empty")} help={t("queue.emptyHelp")} />}
        >
          <QueueTable documents={queue.content} />
        </Results>
      </Card>
    </>
  );
}
