import { Link } from "@remix-run/react";
import { useTranslation } from "react-i18next";
import type { ResultOf } from "~/access/operation.server";
import { Instant } from "~/components/time";
import { Card, CardHeader } from "~/components/ui/card";
import { useSearchLink } from "~/components/use-search-link";
import { formatDay } from "~/platform/days";
import type { getReview } from "../review-queue.server";
import { DocumentStatusBadge } from "./document-status";

type Version = ResultOf<typeof getReview>["versions"][number];

export function VersionList({ versions, shown }: { versions: Version[]; shown: Version }) {
  const { t } = useTranslation("documents");
  const linkTo = useSearchLink();

  return (
    <Card className="overflow-hidden">
      <CardHeader title={t("versions.title")} />
      <ol className="divide-y">
        {versions.map(({ number, verdict, reviewer, reason, expiresOn, uploader, uploadedAt }, index) => (
          <li
            key={number}
            className="relative grid grid-cols-1 gap-1 px-4 py-3 has-aria-[current]:bg-muted/50"
          >
            <div className="flex items-center justify-between gap-2">
              <Link
                to={linkTo({ showing: index > 0 ? number : null })}
                replace
                aria-current={number === shown.number || undefined}
                className="link-cover link"
              >
                {t("version", { number })}
              </Link>
              {verdict && <DocumentStatusBadge status={verdict} />}
            </div>
            <p className="text-xs text-muted-foreground">
              {uploader} · <Instant at={uploadedAt} />
            </p>
            {reviewer && (
              <p className="text-xs text-muted-foreground">{t("versions.reviewedBy", { name: reviewer })}</p>
            )}
            {expiresOn && <p>{t("validUntil", { day: formatDay(expiresOn) })}</p>}
            {reason && <p className="whitespace-pre-line">{reason}</p>}
          </li>
        ))}
      </ol>
    </Card>
  );
}
