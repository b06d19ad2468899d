import { Link, useActionData, useSearchParams } from "@remix-run/react";
import { ExternalLink } from "lucide-react";
import { useTranslation } from "react-i18next";
import { Button, buttonVariants } from "~/components/ui/button";
import type { FormOutcome } from "~/http/form-outcome";
import { intent, submitForm } from "~/http/form.server";
import { loadPage } from "~/http/page.server";
import { toLocalPath } from "~/platform/local-path";
import { BareFrame } from "~/shell/bare-frame";
import type { Handle } from "~/shell/root-data";

export const handle: Handle = { title: "signIn", i18n: ["auth"] };

export const loader = loadPage("open", {});

/** It stores nothing: the fields go back to the browser, which holds them until they can be sent. */
export const action = submitForm("open", {
  handBack: intent(() => Promise.resolve(null), { showWhen: () => true }),
});

/** Where a form lands when it is sent without script after its sign-in has ended or locked. */
export default function SendAgain() {
  const { t } = useTranslation("auth");
  const typed = useActionData<FormOutcome>()?.values;
  const wanted = toLocalPath(useSearchParams()[0].get("redirectURL")) ?? "/";

  if (!typed) {
    return (
      <BareFrame title={t("sendAgain.title")}>
        <Link to={wanted} reloadDocument className={buttonVariants({ size: "lg" })}>
          {t("continue")}
        </Link>
      </BareFrame>
    );
  }
  return (
    <BareFrame title={t("sendAgain.title")} lead={t("sendAgain.lead")}>
      <a href="/sign-in" target="_blank" className={buttonVariants({ variant: "outline", size: "lg" })}>
        <ExternalLink />
        {t("sendAgain.signIn")}
      </a>
      <form method="post" action={wanted} className="grid">
        {Object.entries(typed).flatMap(([name, values]) =>
          [values]
            .flat()
            .map((value, place) => (
              <input key={`${name} ${place}`} type="hidden" name={name} value={value} />
            )),
        )}
        <Button size="lg">{t("sendAgain.submit")}</Button>
      </form>
      <p className="text-xs text-muted-foreground">{t("sendAgain.notKept")}</p>
    </BareFrame>
  );
}
