import { Link } from "@remix-run/react";
import { useTranslation } from "react-i18next";
import { SelectField } from "~/components/form/fields";
import type { Option } from "~/components/ui/input";
import { useCan } from "~/shell/root-data";

export type TypeOption = Option & { isArchived: boolean };

export function DocumentTypeField({ types }: { types: TypeOption[] }) {
  const { t } = useTranslation(["templates", "common"]);
  const usable = types.filter(({ isArchived }) => !isArchived);
  return (
    <div className="grid grid-cols-1 gap-1.5">
      <SelectField
        name="typeId"
        label={t("document.type")}
        blank={t("common:choose")}
        options={usable}
        hint={usable.length === 0 ? t("document.noTypes") : undefined}
        required
      />
      {useCan()("document-types:manage") && (
        <Link to="/admin/documents/types?dialog=type.new" className="w-fit py-1 text-xs link">
          {t("document.newType")}
        </Link>
      )}
    </div>
  );
}
