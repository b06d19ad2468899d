import { useTranslation } from "react-i18next";
import { Dialog, DialogButton } from "~/components/form/dialog";
import { Form, SubmitButton } from "~/components/form/form";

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
      <Dialog name={dialog} title={label} description={help}>
        <Form intent="cancel" about={{ meetingId }}>
          <div className="flex flex-wrap justify-end gap-2">
            <DialogButton dialog={null}>{t("keep")}</DialogButton>
            <SubmitButton variant="destructive">{t("confirmCancel")}</SubmitButton>
          </div>
        </Form>
      </Dialog>
    </>
  );
}
