import { useLoaderData } from "@remix-run/react";
import { useTranslation } from "react-i18next";
import { TextField } from "~/components/form/fields";
import { Form, SubmitButton } from "~/components/form/form";
import { Alert } from "~/components/ui/alert";
import { ButtonLink } from "~/components/ui/button";
import { rememberSession } from "~/features/users/authenticator.server";
import { NewPasswordField } from "~/features/users/components/new-password-field";
import { getInvitation, setPassword } from "~/features/users/set-password.server";
import { homeOf } from "~/http/areas.server";
import { intent, submitForm } from "~/http/form.server";
import { loadPage } from "~/http/page.server";
import { BareFrame } from "~/shell/bare-frame";
import type { Handle } from "~/shell/root-data";

export const handle: Handle = { title: "setPassword", i18n: ["auth"] };

export const loader = loadPage("open", { invitation: getInvitation });

export const action = submitForm("open", {
  setPassword: intent(setPassword, { notice: "auth.passwordSet", setCookie: rememberSession, goTo: homeOf }),
});

export default function SetPassword() {
  const { t } = useTranslation("auth");
  const { invitation } = useLoaderData<typeof loader>();

  if (!invitation) {
    return (
      <BareFrame title={t("setPassword.noLinkTitle")} lead={t("setPassword.noLink")}>
        <ButtonLink to="/sign-in" size="lg">
          {t("signIn.submit")}
        </ButtonLink>
      </BareFrame>
    );
  }
  return (
    <BareFrame title={t("setPassword.title", { name: invitation.firstName })} lead={t("setPassword.lead")}>
      {invitation.switchesAccount && (
        <Alert tone="warning">{t("setPassword.switches", { email: invitation.email })}</Alert>
      )}
      <Form intent="setPassword" reloadDocument>
        <TextField
          name="email"
          label={t("email")}
          initial={invitation.email}
          autoComplete="username"
          readOnly
        />
        <NewPasswordField />
        <SubmitButton size="lg">{t("setPassword.submit")}</SubmitButton>
      </Form>
    </BareFrame>
  );
}
