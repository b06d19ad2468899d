import { redirect } from "@remix-run/node";
import { useTranslation } from "react-i18next";
import { Form, SubmitButton } from "~/components/form/form";
import { buttonVariants } from "~/components/ui/button";
import { signedIn } from "~/features/users/authenticator.server";
import { CodeField } from "~/features/users/components/code-field";
import { giveCode } from "~/features/users/two-factor/use-codes.server";
import { landingPage } from "~/http/areas.server";
import { intent, submitForm } from "~/http/form.server";
import { loadPage } from "~/http/page.server";
import { BareFrame } from "~/shell/bare-frame";
import type { Handle } from "~/shell/root-data";
import { SignOutButton } from "~/shell/sign-out-button";

export const handle: Handle = { title: "twoFactor", i18n: ["auth"] };

export const loader = loadPage(
  { lifts: "code" },
  {
    isWaiting({ actor }, { redirectURL }) {
      if (actor) throw redirect(landingPage(actor, redirectURL));
      return Promise.resolve(true);
    },
  },
);

export const action = submitForm({ lifts: "code" }, { giveCode: intent(giveCode, signedIn) });

export default function GiveCode() {
  const { t } = useTranslation(["auth", "common"]);
  return (
    <BareFrame title={t("common:titles.twoFactor")} lead={t("twoFactor.lead")}>
      <Form intent="giveCode" reloadDocument>
        <CodeField takesRecoveryCode />
        <SubmitButton size="lg">{t("continue")}</SubmitButton>
      </Form>
      <SignOutButton className={buttonVariants({ variant: "ghost" })} />
    </BareFrame>
  );
}
