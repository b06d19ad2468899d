import { useTranslation } from "react-i18next";
import { FormDialog } from "~/components/form/dialog";

/** It takes an approval away, so it asks first. The route must offer `requestAgain`. */
export function RequestAgainDialog({ id, name }: { id: string; name: string }) {
  const { t } = useTranslation("documents");
  return (
    <FormDialog
      name={`requestAgain.${id}`}
      intent="requestAgain"
      about={{ documentId: id }}
      title={name}
      description={t("requestAgainHelp")}
      submit={t("requestAgain")}
    />
  );
}
