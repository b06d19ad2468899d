import { useTranslation } from "react-i18next";
import { FileLink } from "~/components/file-link";
import { RemoveButton } from "~/components/form/remove-button";
import { DayOf } from "~/components/time";
import { useCan } from "~/shell/root-data";
import type { PaperView } from "../step-views.server";

export function PaperList({ papers }: { papers: PaperView[] }) {
  const { t } = useTranslation();
  const canRemove = useCan()(["proceedings:update", "documents:upload"]);

  return papers.map(({ id, stepId, title, direction, createdAt, file }) => (
    <div key={id} className="flex items-center gap-2 border-t py-1.5 pr-2 pl-4">
      <div className="min-w-0 grow">
        <FileLink file={file} title={title} />
        <p className="text-xs text-muted-foreground">
          {t(`paperDirections.${direction}`)} · <DayOf at={createdAt} />
        </p>
      </div>
      {canRemove && (
        <RemoveButton
          intent="removePaper"
          about={{ stepId, paperId: id }}
          title={t("removeNamed", { name: title })}
        />
      )}
    </div>
  ));
}
