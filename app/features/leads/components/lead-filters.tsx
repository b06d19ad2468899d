import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { scoreVerdicts } from "~db/vocabulary";
import { AssigneeFilter } from "~/components/list/assignee-filter";
import { Filters, SearchFilter, SelectFilter } from "~/components/list/filters";
import { optionsOf, type Option } from "~/components/ui/input";
import { useCan } from "~/shell/root-data";

interface Props {
  staff: Option[];
  sources: Option[];
  tags: string[];
  /** The board has them as its columns instead. */
  stages?: Option[];
  children?: ReactNode;
}

export function LeadFilters({ staff, sources, tags, stages = [], children }: Props) {
  const { t } = useTranslation(["contacts", "leads", "common"]);
  const verdicts = optionsOf(scoreVerdicts, (verdict) => t(`common:verdicts.${verdict}`));
  return (
    <Filters>
      <SearchFilter label={t("list.search")} />
      <SelectFilter name="stageId" label={t("pipeline.stage")} options={stages} />
      <SelectFilter name="sourceId" label={t("pipeline.source")} options={sources} />
      <AssigneeFilter staff={staff} />
      {useCan()("answers:list") && (
        <SelectFilter name="verdict" label={t("leads:result")} options={verdicts} />
      )}
      <SelectFilter name="tag" label={t("fields.tags")} options={optionsOf(tags, String)} />
      {children}
    </Filters>
  );
}
