import { redirect } from "@remix-run/node";
import type { Unchecked } from "~/access/operation.server";
import { dismissWelcome } from "~/features/portal/welcome.server";
import {
  chooseLanguage,
  chooseLayout,
  chooseScheme,
  chooseStatus,
  chooseTheme,
} from "~/features/users/preferences.server";
import { densityCookie, languageCookie, schemeCookie, themeCookie } from "~/http/cookies.server";
import { intent, submitForm } from "~/http/form.server";
import { toLocalPath } from "~/platform/local-path";
import { chooseDensity } from "~/shell/appearance/choose-density.server";

const goTo = (_choice: unknown, { returnTo }: Unchecked): string => toLocalPath(returnTo) ?? "/";

export const loader = (): Response => redirect("/");

export const action = submitForm("open", {
  language: intent(chooseLanguage, { goTo, setCookie: (language) => languageCookie.set(language) }),
  theme: intent(chooseTheme, { goTo, setCookie: (theme) => themeCookie.set(theme) }),
  scheme: intent(chooseScheme, { goTo, setCookie: (scheme) => schemeCookie.set(scheme) }),
  density: intent(chooseDensity, { goTo, setCookie: (density) => densityCookie.set(density) }),
  layout: intent(chooseLayout, { goTo }),
  status: intent(chooseStatus, { goTo }),
  welcomed: intent(dismissWelcome, { goTo }),
});
