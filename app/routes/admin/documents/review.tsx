import { Link, useLoaderData, useSearchParams } from "@remix-run/react";
import { ChevronLeft, ChevronRight, FileClock } from "lucide-react";
import { useTranslation } from "react-i18next";
import type { Unchecked } from "~/access/operation.server";
import { ContactLink } from "~/components/contact-link";
import { EmptyState } from "~/components/empty-state";
import { PageHeader } from "~/components/page-header";
import { Alert } from "~/components/ui/alert";
import { ButtonLink } from "~/components/ui/button";
import { useKeyShortcuts } from "~/components/use-key-shortcuts";
import { ArchivedAlert } from "~/features/contacts/components/archived-alert";
import { DocumentStatusBadge } from "~/features/documents/components/document-status";
import { DocumentWarnings } from "~/features/documents/components/document-warnings";
import { FileViewer } from "~/features/documents/components/file-viewer";
import { VerdictForms } from "~/features/documents/components/verdict-forms";
import { VersionList } from "~/features/documents/components/version-list";
import { approveDocument, rejectDocument } from "~/features/documents/review-document.server";
import { getReview } from "~/features/documents/review-queue.server";
import type { DocumentView } from "~/features/documents/views.server";
import { intent, submitForm } from "~/http/form.server";
import { loadPage } from "~/http/page.server";
import { toLocalPath } from "~/platform/local-path";
import { useCan, type Handle } from "~/shell/root-data";

export const handle: Handle = { title: "review", i18n: ["documents"] };

export const loader = loadPage("staff", { review: getReview });

const goTo = (_document: DocumentView, { returnTo }: Unchecked): string | null => toLocalPath(returnTo);

export const action = submitForm("staff", {
  approve: intent(approveDocument, { notice: "documents.approved", goTo }),
  reject: intent(rejectDocument, { notice: "documents.rejected", goTo }),
});

const pageOf = (documentId: string | null): string => `/admin/documents${documentId ? `/${documentId}` : ""}`;

/** Not refreshed live: a verdict must be about the version that the reviewer was reading. */
export default function Review() {
  const { t } = useTranslation(["documents", "common"]);
  const can = useCan();
  const [parameters] = useSearchParams();
  const { document, versions, previousId, nextId, isFrozen } = useLoaderData<typeof loader>().review;
  const cameFrom = toLocalPath(parameters.get("back"));
  const shown = versions.find(({ number }) => `${number}` === parameters.get("showing")) ?? versions[0];
  const isCurrent = shown?.number === document.version;
  const canJudge =
    can("documents:approve") &&
    !isFrozen &&
    document.isStillWanted &&
    isCurrent &&
    !["requested", "waived"].includes(document.status);
  useKeyShortcuts();

  return (
    <>
      <PageHeader
        title={document.name}
        lead={<Whose document={document} />}
        back={{ to: cameFrom ?? pageOf(null), label: t(cameFrom ? "common:back" : "queue.title") }}
      >
        {previousId && (
          <ButtonLink to={pageOf(previousId)} replace variant="outline" aria-keyshortcuts="k ArrowLeft">
            <ChevronLeft />
            {t("review.previous")}
          </ButtonLink>
        )}
        {nextId && (
          <ButtonLink to={pageOf(nextId)} replace variant="outline" aria-keyshortcuts="j ArrowRight">
            {t("review.next")}
            <ChevronRight />
          </ButtonLink>
        )}
      </PageHeader>

      {isFrozen && <ArchivedAlert contactId={document.contact.id} />}
      {!shown && <EmptyState icon={FileClock} title={t("errors.nothingToReview")} />}
      {shown && (
        <div
          key={document.id}
          className="grid grid-cols-1 items-start gap-4 md:grid-cols-[minmax(0,1fr)_19rem]"
        >
          <div className="grid grid-cols-1 gap-4">
            {!isCurrent && <Alert tone="warning">{t("versions.notCurrent", { number: shown.number })}</Alert>}
            {isCurrent && <DocumentWarnings {...document} />}
            {shown.files.map((file) => (
              <FileViewer key={file.url} file={file} />
            ))}
          </div>
          <div className="grid grid-cols-1 gap-4 md:sticky md:top-18">
            {canJudge && (
              <VerdictForms document={document} returnTo={cameFrom ?? pageOf(nextId ?? previousId)} />
            )}
            <p className="px-1 text-xs text-muted-foreground pointer-coarse:hidden noscript:hidden">
              {t(canJudge ? "review.keys" : "review.movingKeys")}
            </p>
            {document.instructions && <Alert tone="info">{document.instructions}</Alert>}
            <VersionList versions={versions} shown={shown} />
          </div>
        </div>
      )}
    </>
  );
}

function Whose({ document }: { document: DocumentView }) {
  const { about, contact, proceeding } = document;
  return (
    <>
      <DocumentStatusBadge {...document} />
      {about.id !== contact.id && <span className="font-medium text-foreground">{about.name} ·</span>}
      <ContactLink contact={contact} className="min-w-0 link" />
      {proceeding && (
        <Link to={`/admin/proceedings/${proceeding.id}/steps`} className="min-w-0 hover:underline">
          {`${proceeding.name} #${proceeding.number}`}
        </Link>
      )}
    </>
  );
}
