import { useFetcher } from "@remix-run/react";
import { useTranslation } from "react-i18next";
import type { FormOutcome } from "~/http/form-outcome";

/** Sends an intent to a page's action without going there. By default that is the page in view. */
export function useIntent(action?: string) {
  const { t } = useTranslation();
  const fetcher = useFetcher<FormOutcome>();
  const failure = fetcher.state === "submitting" ? undefined : fetcher.data?.failure;

  return {
    send: (fields: Record<string, string>): void =>
      fetcher.submit({ ...fields, staysOnPage: "true" }, { method: "post", action }),
    isPending: fetcher.state !== "idle",
    error:
      failure?.code === "offline"
        ? t("offline")
        : (Object.values<string>(failure?.fields ?? {})[0] ?? failure?.message),
  };
}
