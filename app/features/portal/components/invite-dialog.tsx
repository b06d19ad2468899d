import { useTranslation } from "react-i18next";
import type { ResultOf } from "~/access/operation.server";
import { CopyField } from "~/components/copy-field";
import { Dialog, DialogButton, DialogFooter } from "~/components/form/dialog";
import { TextField } from "~/components/form/fields";
import { Form, useFormResult, useFormState } from "~/components/form/form";
import { Alert } from "~/components/ui/alert";
import type { inviteCustomer } from "../invite-customer.server";

interface Props {
  name: string;
  email: string | null;
  hasAccount: boolean;
}

export function InviteDialog(props: Props) {
  const { t } = useTranslation("contacts");
  return (
    <Dialog name="invite" title={t("invite.title", { name: props.name })}>
      <Form intent="invite">
        <InviteSteps {...props} />
      </Form>
    </Dialog>
  );
}

function InviteSteps({ email, hasAccount }: Props) {
  const { t } = useTranslation(["contacts", "common"]);
  const invitation = useFormResult<ResultOf<typeof inviteCustomer>>();
  const takesOver = useFormState().outcome?.values.takesOver;
  if (invitation) {
    return (
      <>
        <Alert tone="success" role="alert">
          {t(invitation.isMailed ? "invite.mailed" : "invite.notMailed")}{" "}
          {t("invite.ready", { days: invitation.days })}
        </Alert>
        <CopyField value={invitation.link} label={t("invite.link")} />
        <DialogButton dialog={null} className="justify-self-end">
          {t("common:done")}
        </DialogButton>
      </>
    );
  }
  return (
    <>
      <p className="text-muted-foreground">{t(hasAccount ? "invite.againHelp" : "invite.help")}</p>
      <TextField name="email" type="email" label={t("invite.email")} initial={email} required />
      {takesOver && <input type="hidden" name="takesOver" value={takesOver} />}
      <DialogFooter submit={t("invite.submit")} />
    </>
  );
}
