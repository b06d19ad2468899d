import { Eye } from "lucide-react";
import { useTranslation } from "react-i18next";
import { FileLink } from "~/components/file-link";
import { Alert } from "~/components/ui/alert";
import { DocumentStatusBadge } from "~/features/documents/components/document-status";
import { DocumentWarnings } from "~/features/documents/components/document-warnings";
import type { DocumentView } from "~/features/documents/views.server";
import { formatDay } from "~/platform/days";
import { isOwed } from "../next-needs";
import { UploadForm } from "./upload-form";

/** One document as its customer sees it. The route must offer the `upload` intent. */
export function DocumentItem({
  document,
  namesProceeding,
}: {
  document: DocumentView;
  namesProceeding?: boolean;
}) {
  const { t } = useTranslation("portal");
  const { id, name, proceeding, about, contactId, status, reason, instructions, sampleUrl, expiresOn } =
    document;

  return (
    <li aria-label={`${name} · ${about.name}`} className="grid grid-cols-1 gap-2.5 p-4">
      <div className="flex items-start justify-between gap-3">
        <div className="min-w-0">
          <p className="leading-snug font-semibold">{name}</p>
          {about.id !== contactId && (
            <p className="text-sm text-muted-foreground">{t("document.of", { name: about.name })}</p>
          )}
          {namesProceeding && proceeding && (
            <p className="text-sm text-muted-foreground">{`${proceeding.name} #${proceeding.number}`}</p>
          )}
        </div>
        <DocumentStatusBadge {...document} />
      </div>
      {reason && <Alert tone="danger">{t("document.rejected", { reason })}</Alert>}
      <DocumentWarnings {...document} />
      {isOwed(document) ? (
        <>
          {instructions && (
            <p className="text-sm whitespace-pre-line text-muted-foreground">{instructions}</p>
          )}
          {sampleUrl && (
            <a
              href={sampleUrl}
              target="_blank"
              rel="noreferrer"
              className="flex min-h-7 w-fit items-center gap-1.5 text-sm link"
            >
              <Eye />
              {t("document.seeSample")}
            </a>
          )}
          <UploadForm documentId={id} />
        </>
      ) : (
        <div className="empty:hidden">
          {document.files.map((file) => (
            <FileLink key={file.url} file={file} />
          ))}
          {expiresOn && (
            <p className="text-sm text-muted-foreground">
              {t("document.validUntil", { day: formatDay(expiresOn) })}
            </p>
          )}
        </div>
      )}
      {status === "uploaded" && document.acceptsUploads && !isOwed(document) && (
        <details key={document.version}>
          <summary className="py-2 text-sm text-muted-foreground">{t("document.replace")}</summary>
          <UploadForm documentId={id} />
        </details>
      )}
    </li>
  );
}
