import { useLoaderData } from "@remix-run/react";
import { useTranslation } from "react-i18next";
import { TextField } from "~/components/form/fields";
import { Form, SubmitButton } from "~/components/form/form";
import { signedIn } from "~/features/users/authenticator.server";
import { DeadLink, LinkHolder } from "~/features/users/components/link-pages";
import { enterByLink, getSignInLink } from "~/features/users/links/enter.server";
import { intent, submitForm } from "~/http/form.server";
import { loadPage } from "~/http/page.server";
import { BareFrame } from "~/shell/bare-frame";
import type { Handle } from "~/shell/root-data";

export const handle: Handle = { title: "signIn", i18n: ["auth"] };

export const loader = loadPage("open", { link: getSignInLink });

export const action = submitForm("open", { enter: intent(enterByLink, signedIn) });

export default function Token() {
  const { t } = useTranslation("auth");
  const { link } = useLoaderData<typeof loader>();
  if (!link) return <DeadLink askAt="/login" />;

  const step = link.purpose === "confirm_email" ? "confirm" : "enter";
  return (
    <BareFrame title={t("hello", { name: link.firstName })} lead={t(`token.${step}Lead`)}>
      <Form intent="enter" reloadDocument>
        <LinkHolder {...link} />
        {link.asksPassword && (
          <TextField
            name="password"
            type="password"
            label={t("token.password")}
            hint={t("token.passwordHint")}
            autoComplete="current-password"
          />
        )}
        <SubmitButton size="lg">{t(`token.${step}`)}</SubmitButton>
      </Form>
    </BareFrame>
  );
}
