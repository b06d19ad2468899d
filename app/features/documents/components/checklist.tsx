import { Link, useLocation } from "@remix-run/react";
import { Ban, Languages, RotateCcw, Upload } from "lucide-react";
import { useTranslation } from "react-i18next";
import { Actions, MenuAction } from "~/components/form/actions";
import { FormDialog, MenuDialogLink } from "~/components/form/dialog";
import { FileField } from "~/components/form/file-field";
import { ButtonLink } from "~/components/ui/button";
import { Menu } from "~/components/ui/menu";
import { formatDay } from "~/platform/days";
import { useCan } from "~/shell/root-data";
import type { DocumentView } from "../views.server";
import { byPerson } from "./by-person";
import { DocumentStatusBadge } from "./document-status";
import { RequestAgainDialog } from "./request-again-dialog";

/** Documents as staff work on them, each person's apart. The route must offer `documentIntents`. */
export function Checklist({ documents }: { documents: DocumentView[] }) {
  const translated = new Set(documents.map(({ translationOf }) => translationOf));
  const namesPeople = documents.some(({ about, contactId }) => about.id !== contactId);

  return byPerson(documents).map(({ person, documents: own }) => (
    <div key={person.id}>
      {namesPeople && <ChecklistHeading>{person.name}</ChecklistHeading>}
      <ul className="divide-y border-t">
        {own.map((document) => (
          <DocumentRow key={document.id} document={document} isTranslated={translated.has(document.id)} />
        ))}
      </ul>
    </div>
  ));
}

export function ChecklistHeading({ children }: { children: string }) {
  return (
    <h3 className="border-t bg-muted/50 px-4 py-1.5 text-xs font-medium text-muted-foreground">{children}</h3>
  );
}

interface RowProps {
  document: DocumentView;
  isTranslated: boolean;
}

function DocumentRow({ document, isTranslated }: RowProps) {
  const { t } = useTranslation("documents");
  const can = useCan();
  const { pathname, search } = useLocation();
  const { id, name, status, version, expiresOn } = document;
  const reviewPage = `/admin/documents/${id}?back=${encodeURIComponent(pathname + search)}`;
  const remarks = [
    document.reason,
    expiresOn && t("validUntil", { day: formatDay(expiresOn) }),
    document.isReused && t("reused"),
  ].filter(Boolean);

  return (
    <li className="flex min-h-12 flex-wrap items-center gap-x-3 py-1.5 pr-2 pl-4">
      <div className="min-w-0 grow basis-32">
        {version ? (
          <Link to={reviewPage} className="link">
            {name}
          </Link>
        ) : (
          name
        )}
        {remarks.length > 0 && <p className="text-xs text-muted-foreground">{remarks.join(" · ")}</p>}
        <p className="text-xs text-warning">{document.warnings.join(" ")}</p>
      </div>
      <div className="ml-auto flex items-center gap-2">
        {status === "uploaded" && document.isStillWanted && can("documents:approve") && (
          <ButtonLink to={reviewPage} size="sm" variant="outline" aria-label={t("review.named", { name })}>
            {t("review.open")}
          </ButtonLink>
        )}
        <DocumentStatusBadge {...document} />
        <div className="min-w-9">
          <DocumentMenu document={document} isTranslated={isTranslated} />
        </div>
      </div>
      <FormDialog
        name={`upload.${id}`}
        intent="uploadDocument"
        about={{ documentId: id }}
        hasFiles
        title={name}
        description={document.about.name}
        submit={t("upload.submit")}
      >
        <FileField name="file" multiple label={t("upload.files")} hint={t("upload.hint")} />
      </FormDialog>
      <RequestAgainDialog id={id} name={name} />
    </li>
  );
}

function DocumentMenu({ document, isTranslated }: RowProps) {
  const { t } = useTranslation(["documents", "common"]);
  const can = useCan();
  const { id, name, status, acceptsUploads, translationOf, isStillWanted } = document;
  const canUpload = acceptsUploads && can("documents:upload");
  const canRequest = isStillWanted && can("documents:request");
  if (!canUpload && !canRequest) return null;

  return (
    <Actions about={{ documentId: id }}>
      <Menu label={t("common:actionsFor", { name })}>
        {canUpload && (
          <MenuDialogLink dialog={`upload.${id}`}>
            <Upload />
            {t("upload.open")}
          </MenuDialogLink>
        )}
        {canRequest && !translationOf && !isTranslated && status !== "waived" && (
          <MenuAction intent="requestTranslation">
            <Languages />
            {t("requestTranslation")}
          </MenuAction>
        )}
        {canRequest && status !== "approved" && (
          <MenuAction intent={acceptsUploads ? "waiveDocument" : "requestAgain"}>
            {acceptsUploads ? <Ban /> : <RotateCcw />}
            {t(acceptsUploads ? "waive" : "requestAgain")}
          </MenuAction>
        )}
        {canRequest && status === "approved" && (
          <MenuDialogLink dialog={`requestAgain.${id}`}>
            <RotateCcw />
            {t("requestAgain")}
          </MenuDialogLink>
        )}
      </Menu>
    </Actions>
  );
}
