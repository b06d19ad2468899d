import { Link } from "@remix-run/react";
import { ChevronRight, CircleCheck } from "lucide-react";
import { useTranslation } from "react-i18next";
import { EmptyState } from "~/components/empty-state";
import { Card } from "~/components/ui/card";
import { formatDay } from "~/platform/days";
import type { findNextNeeds } from "../next-needs";
import { DocumentItem } from "./document-item";

interface Errand {
  link: string;
  title: string;
  detail: string | null;
}

export function NeedsCard({ needs, dues }: { needs: ReturnType<typeof findNextNeeds>; dues: Errand[] }) {
  const { t } = useTranslation("portal");
  const { documents, inReview, forLater } = needs;
  const errands = [
    ...dues,
    ...needs.errands.map(({ id, name, dueOn }) => ({
      link: `/app/proceedings?step=${id}#${id}`,
      title: name,
      detail: dueOn && t("step.by", { day: formatDay(dueOn) }),
    })),
  ];
  const remarks = [
    inReview > 0 && t("needs.inReview", { count: inReview }),
    forLater > 0 && t("needs.forLater", { count: forLater }),
  ].filter(Boolean);

  return (
    <Card aria-label={t("needs.title")} className="overflow-hidden border-primary/40">
      <div className="bg-primary-soft px-4 py-3">
        <h2 className="font-semibold text-primary">{t("needs.title")}</h2>
        {documents.length > 0 && <p className="text-sm">{t("needs.missing", { count: documents.length })}</p>}
      </div>
      {documents.length + errands.length === 0 && (
        <EmptyState icon={CircleCheck} title={t("needs.nothing")} help={t("needs.nothingHelp")} />
      )}
      <ul className="divide-y">
        {errands.map(({ link, title, detail }) => (
          <li key={link} className="relative flex items-center gap-3 p-4">
            <div className="min-w-0 grow">
              <Link to={link} className="link-cover font-semibold">
                {title}
              </Link>
              {detail && <p className="text-sm text-muted-foreground">{detail}</p>}
            </div>
            <ChevronRight />
          </li>
        ))}
        {documents.map((document) => (
          <DocumentItem key={document.id} document={document} namesProceeding={needs.hasSeveralProceedings} />
        ))}
      </ul>
      {remarks.length > 0 && (
        <p className="border-t px-4 py-3 text-sm text-muted-foreground">{remarks.join(" ")}</p>
      )}
    </Card>
  );
}
