import { Link } from "@remix-run/react";
import { CircleAlert, CircleCheck } from "lucide-react";
import { useTranslation } from "react-i18next";
import { ActionButton, Actions } from "~/components/form/actions";
import { DialogButton } from "~/components/form/dialog";
import { Badge } from "~/components/ui/badge";
import { Card, CardHeader } from "~/components/ui/card";
import { DocumentStatusBadge } from "~/features/documents/components/document-status";
import { RequestAgainDialog } from "~/features/documents/components/request-again-dialog";
import { formatDay } from "~/platform/days";
import { useCan } from "~/shell/root-data";
import type { Applicant } from "../readiness.server";

export function ApplicantCard({ name, role, documents, pending }: Applicant) {
  const { t } = useTranslation(["filing", "common"]);
  return (
    <Card aria-label={name}>
      <CardHeader title={`${name} · ${role ? t(`common:kinships.${role}`) : t("principal")}`}>
        {documents.length > 0 && (
          <Badge tone={pending > 0 ? "warning" : "success"}>
            {pending > 0 ? t("pending", { count: pending }) : t("ready")}
          </Badge>
        )}
      </CardHeader>
      {documents.length === 0 && <p className="p-4 text-muted-foreground">{t("noDocuments")}</p>}
      <ul className="divide-y">
        {documents.map((document) => (
          <DocumentLine key={document.id} {...document} />
        ))}
      </ul>
    </Card>
  );
}

function DocumentLine(document: Applicant["documents"][number]) {
  const { t } = useTranslation("filing");
  const { id, name, obstacles, warnings, expiresOn, isStillWanted } = document;
  const canAsk = useCan()("documents:request") && isStillWanted;
  const day = expiresOn && formatDay(expiresOn);
  const problems = [
    ...(obstacles.includes("expires") ? [t("expiresBefore", { day })] : []),
    ...(obstacles.includes("notTranslated") ? [t("needsTranslation")] : []),
    ...warnings,
  ];

  return (
    <li className="flex flex-wrap items-center gap-x-3 gap-y-2 px-4 py-2.5">
      <div className="flex min-w-0 grow basis-48 gap-3">
        {obstacles.length === 0 ? (
          <CircleCheck role="img" aria-label={t("ready")} className="mt-1 text-success" />
        ) : (
          <CircleAlert role="img" aria-label={t("notReady")} className="mt-1 text-warning" />
        )}
        <div className="min-w-0">
          <Link to={`/admin/documents/${id}`} className="inline-block min-h-6 font-medium hover:underline">
            {name}
          </Link>
          {day && !obstacles.includes("expires") && (
            <p className="text-xs text-muted-foreground">{t("validUntil", { day })}</p>
          )}
          {problems.map((problem) => (
            <p key={problem} className="text-xs text-warning">
              {problem}
            </p>
          ))}
        </div>
      </div>
      {canAsk && problems.length > 0 && (
        <Actions about={{ documentId: id }}>
          {obstacles.includes("notTranslated") && (
            <ActionButton intent="requestTranslation">{t("askTranslation")}</ActionButton>
          )}
          {document.status === "approved" && obstacles.some((obstacle) => obstacle !== "notTranslated") && (
            <DialogButton dialog={`requestAgain.${id}`} size="sm">
              {t("askAgain")}
            </DialogButton>
          )}
        </Actions>
      )}
      <DocumentStatusBadge {...document} />
      <RequestAgainDialog id={id} name={document.name} />
    </li>
  );
}
