import { redirect } from "@remix-run/node";
import type { Unchecked } from "~/access/operation.server";
import { chooseLanguage } from "~/features/users/profile.server";
import { languageCookie, schemeCookie } from "~/http/cookies.server";
import { intent, submitForm } from "~/http/form.server";
import { toLocalPath } from "~/platform/local-path";
import { chooseScheme } from "~/shell/choose-scheme.server";

const goTo = (_choice: string, { returnTo }: Unchecked): string => toLocalPath(returnTo) ?? "/";

export const loader = (): Response => redirect("/");

export const action = submitForm("open", {
  language: intent(chooseLanguage, { goTo, setCookie: (language) => languageCookie.set(language) }),
  scheme: intent(chooseScheme, { goTo, setCookie: (scheme) => schemeCookie.set(scheme) }),
});
