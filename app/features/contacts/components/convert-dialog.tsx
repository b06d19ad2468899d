import { UserRoundCheck } from "lucide-react";
import { useTranslation } from "react-i18next";
import { DialogButton, FormDialog } from "~/components/form/dialog";
import type { Option } from "~/components/ui/input";

export const convertDialog = (contactId: string): string => `convert.${contactId}`;

/** For a row or a card, where there is no room for words. */
export function ConvertButton({ id, name }: Option) {
  const { t } = useTranslation("contacts");
  return (
    <DialogButton
      dialog={convertDialog(id)}
      variant="ghost"
      size="icon"
      title={t("pipeline.convert")}
      aria-label={t("pipeline.convertNamed", { name })}
      className="relative z-10 text-muted-foreground"
    >
      <UserRoundCheck />
    </DialogButton>
  );
}

export function ConvertDialog({ id: contactId, name }: Option) {
  const { t } = useTranslation("contacts");
  return (
    <FormDialog
      name={convertDialog(contactId)}
      intent="convert"
      about={{ contactId }}
      title={t("pipeline.convertNamed", { name })}
      description={t("pipeline.convertHelp")}
      submit={t("pipeline.convert")}
    />
  );
}
