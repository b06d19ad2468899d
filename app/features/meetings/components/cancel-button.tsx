import { useTranslation } from "react-i18next";
import { DialogButton, FormDialog } from "~/components/form/dialog";

interface Props {
  meetingId: string;
  label: string;
  help: string;
}

/** The button and its confirmation, whose way out cannot be the usual "Cancel". The route must offer `cancel`. */
export function CancelButton({ meetingId, label, help }: Props) {
  const { t } = useTranslation("meetings");
  const dialog = `cancel.${meetingId}`;
  return (
    <>
      <DialogButton dialog={dialog}>{label}</DialogButton>
      <FormDialog
        name={dialog}
        intent="cancel"
        about={{ meetingId }}
        title={label}
        description={help}
        dismiss={t("keep")}
        submit={t("confirmCancel")}
        isDestructive
      />
    </>
  );
}
