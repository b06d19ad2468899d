import { useLoaderData, useLocation } from "@remix-run/react";
import { useTranslation } from "react-i18next";
import { Form, SubmitButton } from "~/components/form/form";
import { Button } from "~/components/ui/button";
import { signedIn } from "~/features/users/authenticator.server";
import { DeadLink, LinkHolder } from "~/features/users/components/link-pages";
import { NewPasswordField } from "~/features/users/components/new-password-field";
import { getInvitation, setPassword } from "~/features/users/links/set-password.server";
import { intent, submitForm } from "~/http/form.server";
import { loadPage } from "~/http/page.server";
import { BareFrame } from "~/shell/bare-frame";
import type { Handle } from "~/shell/root-data";

export const handle: Handle = { title: "setPassword", i18n: ["auth"] };

export const loader = loadPage("open", { invitation: getInvitation });

export const action = submitForm("open", {
  setPassword: intent(setPassword, { ...signedIn, notice: "auth.passwordSet" }),
});

export default function SetPassword() {
  const { t } = useTranslation("auth");
  const { invitation } = useLoaderData<typeof loader>();
  const { search } = useLocation();
  if (!invitation) return <DeadLink askAt="/forgot-password" />;

  return (
    <BareFrame title={t("hello", { name: invitation.firstName })} lead={t("setPassword.lead")}>
      <Form intent="setPassword" reloadDocument>
        <LinkHolder {...invitation} />
        <NewPasswordField />
        <SubmitButton size="lg">{t("setPassword.submit")}</SubmitButton>
      </Form>
      {invitation.kind === "portal" && (
        <form method="post" action={`/token${search}`} className="grid grid-cols-1 gap-2 border-t pt-5">
          <Button variant="outline" size="lg">
            {t("setPassword.skip")}
          </Button>
          <p className="text-center text-xs text-muted-foreground">{t("setPassword.skipHint")}</p>
        </form>
      )}
    </BareFrame>
  );
}
