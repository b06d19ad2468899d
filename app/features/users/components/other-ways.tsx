import { Link, useSearchParams } from "@remix-run/react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Alert } from "~/components/ui/alert";
import { buttonVariants } from "~/components/ui/button";
import { carryOrigin } from "~/platform/carry-origin";

/** Makes links between the pages around signing in, which all keep the wanted page and the visitor's origin. */
export function useOnward(): (path: string) => string {
  const [parameters] = useSearchParams();
  const redirectURL = parameters.get("redirectURL");
  return (path) => carryOrigin(path, parameters, redirectURL ? { redirectURL } : {});
}

export function OtherWay({ to, question, children }: { to: string; question?: string; children: ReactNode }) {
  return (
    <p className="text-center text-muted-foreground">
      {question && `${question} `}
      <Link to={useOnward()(to)} className="inline-block py-1 link">
        {children}
      </Link>
    </p>
  );
}

/** A plain link, since the browser itself must follow the redirect to Google. */
export function GoogleButton() {
  const { t } = useTranslation("auth");
  return (
    <a href={useOnward()("/auth/google")} className={buttonVariants({ variant: "outline", size: "lg" })}>
      {t("google.continue")}
    </a>
  );
}

/** What came of a trip to Google that did not end in signing in. */
export function GoogleOutcome() {
  const { t } = useTranslation("auth");
  const named = useSearchParams()[0].get("google");
  const outcome = (["linked", "taken", "refused", "failed"] as const).find((each) => each === named);
  if (!outcome) return null;
  return (
    <Alert tone={outcome === "linked" ? "success" : "danger"} role="alert">
      {t(`google.${outcome}`)}
    </Alert>
  );
}
