import { ShieldCheck } from "lucide-react";
import { useTranslation } from "react-i18next";
import { Dialog, DialogButton, DialogFooter, FormDialog } from "~/components/form/dialog";
import { Form, useFormResult } from "~/components/form/form";
import { Badge } from "~/components/ui/badge";
import { Button } from "~/components/ui/button";
import type { Account } from "../../account/get-account.server";
import { CodeField } from "../code-field";
import { RecoveryCodes } from "../recovery-codes";
import { Row } from "./row";

export function TwoFactorRow({ isOn, isRequired, codesLeft }: Account["twoFactor"]) {
  const { t } = useTranslation(["account", "auth", "common"]);
  const title = (
    <>
      {t("common:titles.twoFactor")}
      {isOn && <Badge tone="success">{t("twoFactor.on")}</Badge>}
    </>
  );

  if (!isOn) {
    return (
      <Row icon={ShieldCheck} title={title} detail={t("auth:twoFactor.why")}>
        <form method="post" action="/two-factor/set-up">
          <Button name="intent" value="begin" variant="outline" size="sm">
            {t("auth:twoFactor.turnOn")}
          </Button>
        </form>
      </Row>
    );
  }

  const remove = t(isRequired ? "twoFactor.changePhone" : "twoFactor.turnOff");
  return (
    <Row icon={ShieldCheck} title={title} detail={t("twoFactor.codesLeft", { count: codesLeft })}>
      <DialogButton dialog="renewCodes" size="sm">
        {t("twoFactor.renew")}
      </DialogButton>
      <DialogButton dialog="turnOff" size="sm">
        {remove}
      </DialogButton>
      <Dialog name="renewCodes" title={t("twoFactor.renew")} description={t("twoFactor.renewEffect")}>
        <Form intent="renewRecoveryCodes">
          <RenewSteps />
        </Form>
      </Dialog>
      <FormDialog
        name="turnOff"
        intent="turnOffTwoFactor"
        title={remove}
        description={t(isRequired ? "twoFactor.changePhoneEffect" : "twoFactor.turnOffEffect")}
        submit={remove}
        isDestructive
      >
        <CodeField takesRecoveryCode />
      </FormDialog>
    </Row>
  );
}

function RenewSteps() {
  const { t } = useTranslation(["auth", "common"]);
  const codes = useFormResult<{ recoveryCodes: string[] }>()?.recoveryCodes;
  return codes ? (
    <>
      <RecoveryCodes codes={codes} />
      <DialogButton dialog={null} variant="default">
        {t("common:done")}
      </DialogButton>
    </>
  ) : (
    <>
      <CodeField takesRecoveryCode />
      <DialogFooter submit={t("continue")} />
    </>
  );
}
