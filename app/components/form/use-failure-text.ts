import { useTranslation } from "react-i18next";
import type { Failure } from "~/platform/refusal";

/** A refusal in one line, for a control that has no fields to show it beside. */
export function useFailureText(failure: Failure | null | undefined): string | undefined {
  const { t } = useTranslation();
  if (failure?.code === "offline") return t("offline");
  return Object.values<string>(failure?.fields ?? {})[0] ?? failure?.message;
}
