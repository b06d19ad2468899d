import { Pencil } from "lucide-react";
import { useTranslation } from "react-i18next";
import { DialogButton } from "./dialog";

/** Opens the dialog that edits a row. */
export function EditButton({ dialog, name }: { dialog: string; name: string }) {
  const { t } = useTranslation();
  return (
    <DialogButton
      dialog={dialog}
      variant="ghost"
      size="icon"
      aria-label={t("editNamed", { name })}
      className="text-muted-foreground"
    >
      <Pencil />
    </DialogButton>
  );
}
