import { useLoaderData } from "@remix-run/react";
import { useTranslation } from "react-i18next";
import { CheckboxField } from "~/components/form/fields";
import { Form, SubmitButton } from "~/components/form/form";
import { DeadLink, LinkHolder } from "~/features/users/components/link-pages";
import { NewPasswordField } from "~/features/users/components/new-password-field";
import { getResetLink, resetPassword } from "~/features/users/links/set-password.server";
import { gatePage } from "~/http/areas.server";
import { intent, submitForm } from "~/http/form.server";
import { loadPage } from "~/http/page.server";
import { BareFrame } from "~/shell/bare-frame";
import type { Handle } from "~/shell/root-data";

export const handle: Handle = { title: "resetPassword", i18n: ["auth"] };

export const loader = loadPage("open", { link: getResetLink });

export const action = submitForm("open", {
  reset: intent(resetPassword, {
    notice: "auth.passwordReset",
    goTo: (_done, { redirectURL }) => gatePage("/sign-in", redirectURL),
  }),
});

export default function ResetPassword() {
  const { t } = useTranslation("auth");
  const { link } = useLoaderData<typeof loader>();
  if (!link) return <DeadLink askAt="/forgot-password" />;

  return (
    <BareFrame title={t("reset.title")}>
      <Form intent="reset" reloadDocument>
        <LinkHolder {...link} />
        <NewPasswordField />
        <CheckboxField name="keepDevices" label={t("reset.keepDevices")} />
        <SubmitButton size="lg">{t("reset.submit")}</SubmitButton>
      </Form>
    </BareFrame>
  );
}
