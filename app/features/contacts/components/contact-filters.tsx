import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { contactTypes } from "~db/vocabulary";
import { AssigneeFilter } from "~/components/list/assignee-filter";
import { Filters, SearchFilter, SelectFilter } from "~/components/list/filters";
import { optionsOf, type Option } from "~/components/ui/input";

export function ContactFilters({
  staff,
  groups,
  tags,
  children,
}: {
  staff: Option[];
  groups: Option[];
  tags: string[];
  /** The filters of features above this one, such as by answers. */
  children?: ReactNode;
}) {
  const { t } = useTranslation("contacts");
  const types = optionsOf(contactTypes, (type) => t(`options.type.${type}`));
  const shows = optionsOf(["recent", "archived"], (show) => t(`list.${show}`));

  return (
    <Filters>
      <SearchFilter label={t("list.search")} />
      <SelectFilter name="type" label={t("fields.type")} options={types} />
      <AssigneeFilter staff={staff} />
      <SelectFilter name="groupId" label={t("list.group")} options={groups} />
      <SelectFilter name="tag" label={t("fields.tags")} options={optionsOf(tags, String)} />
      <SelectFilter name="show" label={t("list.show")} blank={t("list.active")} options={shows} />
      {children}
    </Filters>
  );
}
