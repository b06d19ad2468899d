import { PackageOpen } from "lucide-react";
import { useTranslation } from "react-i18next";
import { ButtonLink } from "~/components/ui/button";
import { useCan } from "~/shell/root-data";
import { neededForStarters } from "../needs";

export function StartersLink() {
  const { t } = useTranslation();
  if (!useCan()(neededForStarters)) return null;
  return (
    <ButtonLink to="/admin/starters" variant="outline">
      <PackageOpen />
      {t("titles.starters")}
    </ButtonLink>
  );
}
