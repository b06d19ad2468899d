import { Link, useLoaderData, useSearchParams } from "@remix-run/react";
import { Lock } from "lucide-react";
import { useEffect } from "react";
import { useTranslation } from "react-i18next";
import { TextField } from "~/components/form/fields";
import { Form, SubmitButton } from "~/components/form/form";
import { buttonVariants } from "~/components/ui/button";
import { getLockState, lockSession, unlockSession } from "~/features/users/lock.server";
import { gatePage, landingPage } from "~/http/areas.server";
import { intent, submitForm } from "~/http/form.server";
import { loadPage } from "~/http/page.server";
import { toLocalPath } from "~/platform/local-path";
import { BareFrame } from "~/shell/bare-frame";
import type { Handle } from "~/shell/root-data";
import { SignOutButton } from "~/shell/sign-out-button";

export const handle: Handle = { title: "unlockSession", i18n: ["auth"] };

export const loader = loadPage({ lifts: "lock" }, { state: getLockState });

export const action = submitForm(
  { lifts: "lock" },
  {
    unlock: intent(unlockSession, { goTo: (actor, { redirectURL }) => landingPage(actor, redirectURL) }),
    // Another tab may have locked it already.
    lock: intent(async (visit) => visit.actor && lockSession(visit), {
      goTo: (_done, { redirectURL }) => gatePage("/unlock-session", redirectURL),
    }),
  },
);

export default function Unlock() {
  const { t } = useTranslation("auth");
  const { state } = useLoaderData<typeof loader>();
  const wanted = toLocalPath(useSearchParams()[0].get("redirectURL"));

  // The session is shared, so another tab may have unlocked it while this one was in the background.
  useEffect(() => {
    if (!state.isLocked) return;
    async function follow(): Promise<void> {
      if (await (await fetch("/api/auth/check")).json()) location.replace(wanted ?? "/");
    }
    const onFocus = (): void => void follow().catch(() => undefined);
    window.addEventListener("focus", onFocus);
    return () => window.removeEventListener("focus", onFocus);
  }, [state.isLocked, wanted]);

  if (!state.isLocked) {
    return (
      <BareFrame title={t("lock.openTitle")} lead={t(state.canLock ? "lock.openLead" : "lock.neverLocks")}>
        <Link to={wanted ?? "/"} reloadDocument className={buttonVariants({ size: "lg" })}>
          {t("continue")}
        </Link>
        {state.canLock && (
          <Form intent="lock" reloadDocument>
            <SubmitButton variant="outline" size="lg">
              <Lock />
              {t("lock.now")}
            </SubmitButton>
          </Form>
        )}
      </BareFrame>
    );
  }
  return (
    <BareFrame title={t("lock.title")} lead={t("lock.lead", { name: state.name })}>
      <Form intent="unlock" reloadDocument>
        <TextField name="email" label={t("email")} initial={state.email} autoComplete="username" readOnly />
        <TextField
          name="password"
          type="password"
          label={t("password")}
          autoComplete="current-password"
          autoFocus
          required
        />
        <SubmitButton size="lg">{t("lock.submit")}</SubmitButton>
      </Form>
      <SignOutButton className={buttonVariants({ variant: "ghost" })} />
    </BareFrame>
  );
}
