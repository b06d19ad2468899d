import { Link, useLoaderData, useLocation } from "@remix-run/react";
import { Mail } from "lucide-react";
import { useTranslation } from "react-i18next";
import { TextField } from "~/components/form/fields";
import { Form, SubmitButton } from "~/components/form/form";
import { ButtonLink } from "~/components/ui/button";
import { authenticateByPassword, signedIn } from "~/features/users/authenticator.server";
import { GoogleButton, GoogleOutcome, OtherWay, useOnward } from "~/features/users/components/other-ways";
import { getWaysIn } from "~/features/users/sign-in.server";
import { intent, submitForm } from "~/http/form.server";
import { loadPage } from "~/http/page.server";
import { BareFrame } from "~/shell/bare-frame";
import { useRootData, type Handle } from "~/shell/root-data";

export const handle: Handle = { title: "signIn", i18n: ["auth"] };

export const loader = loadPage("guest", { ways: getWaysIn });

export const action = submitForm("guest", { signIn: intent(authenticateByPassword, signedIn) });

export default function SignIn() {
  const { t } = useTranslation("auth");
  const { ways } = useLoaderData<typeof loader>();
  const { firm } = useRootData();
  const onward = useOnward();
  const isForStaff = useLocation().pathname.startsWith("/admin");

  return (
    <BareFrame
      title={t("signIn.title")}
      lead={t(isForStaff ? "signIn.staffLead" : "signIn.lead", { company: firm.companyName })}
    >
      <GoogleOutcome />
      <Form intent="signIn" reloadDocument>
        <TextField name="email" type="email" label={t("email")} autoComplete="username" required />
        <TextField
          name="password"
          type="password"
          label={t("password")}
          autoComplete="current-password"
          required
        />
        <Link to={onward("/forgot-password")} className="-mt-2 w-fit py-1 link">
          {t("signIn.forgot")}
        </Link>
        <SubmitButton size="lg">{t("signIn.submit")}</SubmitButton>
      </Form>
      <div className="grid grid-cols-1 gap-3 border-t pt-5 empty:hidden">
        {ways.google && <GoogleButton />}
        {!isForStaff && (
          <>
            <ButtonLink to={onward("/login")} variant="outline" size="lg">
              <Mail />
              {t("signIn.withLink")}
            </ButtonLink>
            <OtherWay to="/sign-up" question={t("signIn.noAccount")}>
              {t("signUp.submit")}
            </OtherWay>
          </>
        )}
      </div>
    </BareFrame>
  );
}
