import { useActionData, useLoaderData } from "@remix-run/react";
import { useTranslation } from "react-i18next";
import { LinkRequestForm, NoMailWarning } from "~/features/users/components/link-request-form";
import { OtherWay } from "~/features/users/components/other-ways";
import { requestConfirmation } from "~/features/users/links/request.server";
import { getWaysIn } from "~/features/users/sign-in.server";
import { intent, submitForm } from "~/http/form.server";
import { loadPage } from "~/http/page.server";
import { BareFrame } from "~/shell/bare-frame";
import type { Handle } from "~/shell/root-data";

export const handle: Handle = { title: "confirmationRequired", i18n: ["auth"] };

export const loader = loadPage("guest", {
  ways: getWaysIn,
  email: ({ signedUpAs }) => Promise.resolve(signedUpAs ?? null),
});

export const action = submitForm("guest", { request: intent(requestConfirmation, { showWhen: () => true }) });

export default function ConfirmationRequired() {
  const { t } = useTranslation("auth");
  const { ways, email } = useLoaderData<typeof loader>();
  const wasAsked = useActionData() !== undefined;
  return (
    <BareFrame title={t("confirmation.title")} lead={ways.mail ? t("confirmation.lead") : undefined}>
      {email && <p className="rounded-lg bg-muted p-3 text-center font-medium">{email}</p>}
      {ways.mail ? (
        <details open={wasAsked || undefined}>
          <summary className="mb-3 py-1 link">{t("confirmation.notArrived")}</summary>
          <LinkRequestForm submit={t("request.again")} email={email} sendsMail />
        </details>
      ) : (
        <NoMailWarning />
      )}
      {email && (
        <OtherWay to="/sign-up" question={t("confirmation.wrongAddress")}>
          {t("confirmation.signUpAgain")}
        </OtherWay>
      )}
      <OtherWay to="/sign-in">{t("signIn.back")}</OtherWay>
    </BareFrame>
  );
}
