import { useLoaderData } from "@remix-run/react";
import { useTranslation } from "react-i18next";
import { LinkRequestForm } from "~/features/users/components/link-request-form";
import { OtherWay } from "~/features/users/components/other-ways";
import { requestResetLink } from "~/features/users/links/request.server";
import { getWaysIn } from "~/features/users/sign-in.server";
import { intent, submitForm } from "~/http/form.server";
import { loadPage } from "~/http/page.server";
import { BareFrame } from "~/shell/bare-frame";
import type { Handle } from "~/shell/root-data";

export const handle: Handle = { title: "forgotPassword", i18n: ["auth"] };

export const loader = loadPage("guest", { ways: getWaysIn });

export const action = submitForm("guest", { request: intent(requestResetLink, { showWhen: () => true }) });

export default function ForgotPassword() {
  const { t } = useTranslation("auth");
  const { ways } = useLoaderData<typeof loader>();
  return (
    <BareFrame title={t("signIn.forgot")} lead={t("reset.ask")}>
      <LinkRequestForm submit={t("request.submit")} sendsMail={ways.mail} />
      <OtherWay to="/sign-in">{t("signIn.back")}</OtherWay>
    </BareFrame>
  );
}
