import { useFetcher } from "@remix-run/react";
import { useFailureText } from "~/components/form/use-failure-text";
import type { FormOutcome } from "~/http/form-outcome";

/** Sends an intent to a page's action without going there. By default that is the page in view. */
export function useIntent(action?: string) {
  const fetcher = useFetcher<FormOutcome>();
  const error = useFailureText(fetcher.state === "submitting" ? undefined : fetcher.data?.failure);

  return {
    send: (fields: Record<string, string>): void =>
      fetcher.submit({ ...fields, staysOnPage: "true" }, { method: "post", action }),
    isPending: fetcher.state !== "idle",
    error,
  };
}
