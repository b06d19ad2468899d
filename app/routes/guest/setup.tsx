import { useLoaderData } from "@remix-run/react";
import { useTranslation } from "react-i18next";
import { TextField } from "~/components/form/fields";
import { Form, SubmitButton } from "~/components/form/form";
import { ButtonLink } from "~/components/ui/button";
import { signedIn } from "~/features/users/authenticator.server";
import { NameFields } from "~/features/users/components/name-fields";
import { NewPasswordField } from "~/features/users/components/new-password-field";
import { createFirstAdministrator, getFirstRunState } from "~/features/users/first-run.server";
import { intent, submitForm } from "~/http/form.server";
import { loadPage } from "~/http/page.server";
import { BareFrame } from "~/shell/bare-frame";
import { useRootData, type Handle } from "~/shell/root-data";

export const handle: Handle = { title: "setup", i18n: ["auth"] };

export const loader = loadPage("open", { state: getFirstRunState });

export const action = submitForm("open", {
  setup: intent(createFirstAdministrator, signedIn),
});

export default function Setup() {
  const { t } = useTranslation("auth");
  const { state } = useLoaderData<typeof loader>();
  const { firm } = useRootData();

  return (
    <BareFrame title={t("setup.title", { product: firm.productName })} lead={t(`setup.${state}`)}>
      {state === "done" && (
        <ButtonLink to="/admin/sign-in" size="lg">
          {t("signIn.submit")}
        </ButtonLink>
      )}
      {state === "ready" && (
        <Form intent="setup" reloadDocument>
          <TextField
            name="companyName"
            label={t("setup.companyName")}
            placeholder={firm.companyName}
            autoComplete="organization"
          />
          <NameFields />
          <TextField name="email" type="email" label={t("email")} autoComplete="username" required />
          <NewPasswordField />
          <SubmitButton size="lg">{t("setup.submit")}</SubmitButton>
        </Form>
      )}
    </BareFrame>
  );
}
