import { useTranslation } from "react-i18next";
import { ChoicesField } from "~/components/form/fields";
import { Badge } from "~/components/ui/badge";
import type { Option } from "~/components/ui/input";
import type { Label } from "../labels.server";

export const labelOptions = (labels: Label[]): Option[] =>
  labels
    .map(({ id, title }) => ({ id, name: title }))
    .sort((one, other) => one.name.localeCompare(other.name, "es"));

export function LabelsField({
  name,
  labels,
  initial,
}: {
  name: string;
  labels: Label[];
  initial?: string[];
}) {
  const { t } = useTranslation("workspace");
  return (
    <>
      {/* With no box ticked the form must still send the field, or the labels would be left as they are. */}
      <input type="hidden" name={name} value="" />
      {labels.length > 0 && (
        <ChoicesField
          type="checkbox"
          name={name}
          label={t("labels.title")}
          options={labelOptions(labels)}
          initial={initial}
          isInColumns
        />
      )}
    </>
  );
}

export function LabelBadges({ labels, ids }: { labels: Label[]; ids: string[] }) {
  return labelOptions(labels.filter(({ id }) => ids.includes(id))).map(({ id, name }) => (
    <Badge key={id}>
      <span className="wrap-anywhere">{name}</span>
    </Badge>
  ));
}
