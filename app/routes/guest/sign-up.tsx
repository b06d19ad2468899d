import { useLoaderData } from "@remix-run/react";
import { useTranslation } from "react-i18next";
import { Captcha } from "~/components/form/captcha";
import { TextField } from "~/components/form/fields";
import { Form, SubmitButton } from "~/components/form/form";
import { Alert } from "~/components/ui/alert";
import { ConsentFields } from "~/features/consents/components/consent-fields";
import { getConsentText } from "~/features/consents/own-consents.server";
import { getGoogleNewcomer, signUp } from "~/features/sign-up/sign-up.server";
import { rememberSession } from "~/features/users/authenticator.server";
import { NameFields } from "~/features/users/components/name-fields";
import { NewPasswordField } from "~/features/users/components/new-password-field";
import { GoogleButton, OtherWay } from "~/features/users/components/other-ways";
import { getWaysIn } from "~/features/users/sign-in.server";
import { signUpCookie } from "~/http/cookies.server";
import { intent, submitForm } from "~/http/form.server";
import { loadPage } from "~/http/page.server";
import { email } from "~/platform/input/fields.server";
import { BareFrame } from "~/shell/bare-frame";
import { useRootData, type Handle } from "~/shell/root-data";

export const handle: Handle = { title: "signUp", i18n: ["auth", "consents"] };

export const loader = loadPage("guest", {
  ways: getWaysIn,
  consentText: getConsentText,
  newcomer: getGoogleNewcomer,
});

export const action = submitForm("guest", {
  signUp: intent(signUp, {
    setCookie: (session, input) =>
      session ? rememberSession(session) : signUpCookie.set(email.parse(input.email)),
    goTo: (session) => (session ? "/app" : "/confirmation-required"),
  }),
});

export default function SignUp() {
  const { t } = useTranslation("auth");
  const { ways, consentText, newcomer } = useLoaderData<typeof loader>();
  const { firm } = useRootData();

  return (
    <BareFrame title={t("signUp.title")} lead={t("signUp.lead", { company: firm.companyName })}>
      {newcomer ? <Alert tone="info">{t("google.newcomer")}</Alert> : ways.google && <GoogleButton />}
      <Form intent="signUp" reloadDocument={newcomer !== null}>
        <NameFields {...newcomer} />
        <TextField
          name="email"
          type="email"
          label={t("email")}
          initial={newcomer?.email}
          readOnly={newcomer?.isVouchedFor}
          autoComplete="username"
          required
        />
        <TextField name="phone" type="tel" label={t("signUp.phone")} autoComplete="tel" />
        {!newcomer?.isVouchedFor && <NewPasswordField isOptional />}
        <ConsentFields text={consentText} />
        <SubmitButton size="lg">{t("signUp.submit")}</SubmitButton>
        <Captcha />
      </Form>
      <OtherWay to="/sign-in" question={t("signUp.hasAccount")}>
        {t("signIn.submit")}
      </OtherWay>
    </BareFrame>
  );
}
