import { useLoaderData } from "@remix-run/react";
import { useTranslation } from "react-i18next";
import { LinkRequestForm } from "~/features/users/components/link-request-form";
import { OtherWay } from "~/features/users/components/other-ways";
import { getWaysIn } from "~/features/users/sign-in.server";
import { requestLinkByAnyWay } from "~/features/whatsapp/request-link.server";
import { intent, submitForm } from "~/http/form.server";
import { loadPage } from "~/http/page.server";
import { BareFrame } from "~/shell/bare-frame";
import type { Handle } from "~/shell/root-data";

export const handle: Handle = { title: "login", i18n: ["auth"] };

export const loader = loadPage("guest", { ways: getWaysIn });

export const action = submitForm("guest", { request: intent(requestLinkByAnyWay, { showWhen: () => true }) });

export default function Login() {
  const { t } = useTranslation("auth");
  const { ways } = useLoaderData<typeof loader>();
  return (
    <BareFrame title={t("login.title")} lead={t(ways.whatsapp ? "login.leadWithPhone" : "login.lead")}>
      <LinkRequestForm submit={t("request.submit")} sendsMail={ways.mail} takesPhone={ways.whatsapp} />
      <OtherWay to="/sign-in">{t("signIn.withPassword")}</OtherWay>
    </BareFrame>
  );
}
