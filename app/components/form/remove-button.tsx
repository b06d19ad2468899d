import { X } from "lucide-react";
import { useTranslation } from "react-i18next";
import { DialogButton, FormDialog } from "./dialog";

interface Props {
  intent: string;
  about: Record<string, string>;
  /** Names the button, and heads its confirmation. */
  title: string;
  /** What will be lost. By default, that it cannot be undone. */
  description?: string;
  submit?: string;
}

/** Takes a row away, after asking. */
export function RemoveButton({ intent, about, title, description, submit }: Props) {
  const { t } = useTranslation();
  const dialog = [intent, ...Object.values(about)].join(".");
  return (
    <>
      <DialogButton
        dialog={dialog}
        variant="ghost"
        size="icon"
        aria-label={title}
        className="text-muted-foreground"
      >
        <X />
      </DialogButton>
      <FormDialog
        name={dialog}
        intent={intent}
        about={about}
        title={title}
        description={description ?? t("cannotBeUndone")}
        submit={submit ?? t("remove")}
        isDestructive
      />
    </>
  );
}
