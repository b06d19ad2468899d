import { useLocation } from "@remix-run/react";
import { useTranslation } from "react-i18next";
import { TextField } from "~/components/form/fields";
import { Form, SubmitButton } from "~/components/form/form";
import { authenticateByPassword, rememberSession } from "~/features/users/authenticator.server";
import { landingPage } from "~/http/areas.server";
import { intent, submitForm } from "~/http/form.server";
import { loadPage } from "~/http/page.server";
import { BareFrame } from "~/shell/bare-frame";
import { useRootData, type Handle } from "~/shell/root-data";

export const handle: Handle = { title: "signIn", i18n: ["auth"] };

export const loader = loadPage("guest", {});

export const action = submitForm("guest", {
  signIn: intent(authenticateByPassword, {
    setCookie: rememberSession,
    goTo: (session, { redirectURL }) => landingPage(session, redirectURL),
  }),
});

export default function SignIn() {
  const { t } = useTranslation("auth");
  const { firm } = useRootData();
  const isForStaff = useLocation().pathname.startsWith("/admin");

  return (
    <BareFrame
      title={t("signIn.title")}
      lead={t(isForStaff ? "signIn.staffLead" : "signIn.lead", { company: firm.companyName })}
    >
      <Form intent="signIn" reloadDocument>
        <TextField name="email" type="email" label={t("email")} autoComplete="username" required />
        <TextField
          name="password"
          type="password"
          label={t("password")}
          autoComplete="current-password"
          required
        />
        <SubmitButton size="lg">{t("signIn.submit")}</SubmitButton>
      </Form>
      {!isForStaff && <p className="text-muted-foreground">{t("signIn.noPassword")}</p>}
    </BareFrame>
  );
}
