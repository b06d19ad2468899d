import { isRouteErrorResponse, useLocation, useRouteError } from "@remix-run/react";
import { CircleAlert, Lock, SearchX } from "lucide-react";
import { useTranslation } from "react-i18next";
import { buttonVariants } from "~/components/ui/button";
import type { Failure } from "~/platform/refusal";

const icons = { forbidden: Lock, notFound: SearchX, badAddress: CircleAlert, unexpected: CircleAlert };

function kindOf(status: number): keyof typeof icons {
  if (status === 403) return "forbidden";
  if (status === 404) return "notFound";
  return status < 500 ? "badAddress" : "unexpected";
}

/** Its links load a whole new page, since the one in the browser may be what is broken. */
export function ErrorPage() {
  const { t } = useTranslation();
  const error = useRouteError();
  const { pathname, search } = useLocation();
  const response = isRouteErrorResponse(error) ? error : null;
  const failure = response?.data as Partial<Failure> | null | undefined;
  const kind = kindOf(response?.status ?? 500);
  const Icon = icons[kind];
  const causes = failure?.code === "input.origin" ? [failure.message] : Object.values(failure?.fields ?? {});

  return (
    <div className="mx-auto grid max-w-md justify-items-center gap-3 px-4 py-16 text-center">
      <span className="rounded-full bg-muted p-4 text-muted-foreground">
        <Icon className="size-7" />
      </span>
      <h1 className="text-xl font-semibold">{t(`errorPage.${kind}.title`)}</h1>
      <p className="text-muted-foreground">{causes.join(" ") || t(`errorPage.${kind}.help`)}</p>
      <div className="mt-2 flex flex-wrap justify-center gap-2">
        {kind === "unexpected" && (
          <a href={pathname + search} className={buttonVariants()}>
            {t("errorPage.retry")}
          </a>
        )}
        {kind === "badAddress" && (
          <a href={pathname} className={buttonVariants()}>
            {t("errorPage.withoutFilters")}
          </a>
        )}
        <a href="/" className={buttonVariants({ variant: "outline" })}>
          {t("errorPage.home")}
        </a>
      </div>
    </div>
  );
}
