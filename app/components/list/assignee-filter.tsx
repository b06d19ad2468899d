import { useTranslation } from "react-i18next";
import type { Option } from "~/components/ui/input";
import { SelectFilter } from "./filters";

export function AssigneeFilter({ staff }: { staff: Option[] }) {
  const { t } = useTranslation();
  const options = [{ id: "me", name: t("assignedToMe") }, { id: "nobody", name: t("unassigned") }, ...staff];
  return <SelectFilter name="assignedTo" label={t("assignee")} options={options} />;
}
