import { useTranslation } from "react-i18next";
import { TextField } from "~/components/form/fields";
import { Alert } from "~/components/ui/alert";
import { ButtonLink } from "~/components/ui/button";
import { BareFrame } from "~/shell/bare-frame";
import { OtherWay, useOnward } from "./other-ways";

/** What a page that a one-time link leads to shows without a usable one. */
export function DeadLink({ askAt }: { askAt: string }) {
  const { t } = useTranslation("auth");
  return (
    <BareFrame title={t("deadLink.title")} lead={t("deadLink.lead")}>
      <ButtonLink to={useOnward()(askAt)} size="lg">
        {t("deadLink.askAgain")}
      </ButtonLink>
      <OtherWay to="/sign-in">{t("signIn.withPassword")}</OtherWay>
    </BareFrame>
  );
}

/** Whose link it is. The field also tells a password manager which account a new password is for. */
export function LinkHolder({ email, switchesAccount }: { email: string | null; switchesAccount: boolean }) {
  const { t } = useTranslation("auth");
  return (
    <>
      {switchesAccount && <Alert tone="warning">{t("switchesAccount")}</Alert>}
      {email && (
        <TextField name="email" label={t("email")} initial={email} autoComplete="username" readOnly />
      )}
    </>
  );
}
