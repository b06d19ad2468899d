import { Link } from "@remix-run/react";
import { useTranslation } from "react-i18next";
import { buttonVariants } from "~/components/ui/button";
import { leaveSession } from "~/features/users/sign-out.server";
import { sessionCookie } from "~/http/cookies.server";
import { intent, submitForm } from "~/http/form.server";
import { loadPage } from "~/http/page.server";
import { BareFrame } from "~/shell/bare-frame";
import type { Handle } from "~/shell/root-data";
import { SignOutButton } from "~/shell/sign-out-button";

export const handle: Handle = { title: "signOut", i18n: ["auth"] };

export const loader = loadPage("signed-in", {});

// Open to all, so that signing out of a session that has already ended does not ask to sign in first.
export const action = submitForm("open", {
  signOut: intent(leaveSession, {
    notice: "auth.signedOut",
    goTo: () => "/sign-in",
    setCookie: () => sessionCookie.clear(),
  }),
});

export default function SignOut() {
  const { t } = useTranslation("auth");
  return (
    <BareFrame title={t("signOut.title")} lead={t("signOut.lead")}>
      <SignOutButton className={buttonVariants({ size: "lg" })} />
      <Link to="/" className="justify-self-center link">
        {t("signOut.stay")}
      </Link>
    </BareFrame>
  );
}
