import { Link, useParams } from "@remix-run/react";
import { FolderKanban } from "lucide-react";
import { useTranslation } from "react-i18next";
import { EmptyState } from "~/components/empty-state";
import { DayOf } from "~/components/time";
import { Card } from "~/components/ui/card";
import type { ProceedingSummary } from "../views.server";
import { StepProgress } from "./proceeding-table";

export function ContactProceedings({ proceedings }: { proceedings: ProceedingSummary[] }) {
  const { t } = useTranslation("proceedings");
  const { contactId } = useParams();
  return (
    <Card>
      {proceedings.length === 0 && (
        <EmptyState icon={FolderKanban} title={t("list.empty")} help={t("list.emptyHelp")} />
      )}
      <ul className="divide-y">
        {proceedings.map((proceeding) => (
          <li
            key={proceeding.id}
            className="relative grid grid-cols-1 items-center gap-2 px-4 py-3 hover:bg-muted/50 sm:grid-cols-2"
          >
            <div>
              <Link to={`/admin/proceedings/${proceeding.id}/steps`} className="link-cover font-medium">
                {`${proceeding.name} #${proceeding.number}`}
              </Link>
              <p className="text-xs text-muted-foreground">
                <DayOf at={proceeding.openedAt} />
                {proceeding.contact.id !== contactId &&
                  ` · ${t("asFamilyOf", { name: proceeding.contact.name })}`}
              </p>
            </div>
            <StepProgress proceeding={proceeding} />
          </li>
        ))}
      </ul>
    </Card>
  );
}
