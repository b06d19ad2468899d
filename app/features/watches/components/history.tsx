import { Link } from "@remix-run/react";
import { useTranslation } from "react-i18next";
import { Instant } from "~/components/time";
import { Card, CardHeader } from "~/components/ui/card";

interface Props {
  snapshots: { id: string; takenAt: string; summary: string | null }[];
  shownId: string;
}

export function History({ snapshots, shownId }: Props) {
  const { t } = useTranslation("watches");
  return (
    <Card aria-label={t("history")} className="overflow-hidden">
      <CardHeader title={t("history")} />
      <ol className="max-h-96 divide-y overflow-y-auto">
        {snapshots.map(({ id, takenAt, summary }) => (
          <li key={id}>
            <Link
              to={`?snapshotId=${id}`}
              aria-current={id === shownId}
              className="grid grid-cols-1 gap-0.5 border-l-2 border-transparent px-3.5 py-2 -outline-offset-2 hover:bg-muted/50 aria-[current=true]:border-primary aria-[current=true]:bg-muted/50"
            >
              <Instant at={takenAt} className="font-medium" />
              <span className="line-clamp-2 text-xs whitespace-pre-line text-muted-foreground">
                {summary ?? t("startingPoint")}
              </span>
            </Link>
          </li>
        ))}
      </ol>
    </Card>
  );
}
