import { useTranslation } from "react-i18next";
import { Badge } from "~/components/ui/badge";
import type { ModuleOutline } from "../../editor/get-modules.server";

export function ModuleBadges({ module }: { module: ModuleOutline }) {
  const { t } = useTranslation(["modules", "common"]);
  return (
    <>
      {module.isRetired && <Badge tone="warning">{t("common:retired")}</Badge>}
      <Badge tone={module.audience === "staff" ? "accent" : "neutral"}>
        {t(`audiences.${module.audience}`)}
      </Badge>
      {module.isRepeating && <Badge>{t("editor.repeating")}</Badge>}
      {module.isForFamily && <Badge>{t("editor.forFamily")}</Badge>}
    </>
  );
}
