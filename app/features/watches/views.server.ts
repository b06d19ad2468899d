import type { Language } from "~/i18n/languages";
import { translateError } from "~/i18n/translate.server";
import type { Cause } from "./reading/unreadable";
import type { WatchRow } from "./records.server";

export type WatchStatus = "active" | "retrying" | "broken" | "paused";

export const explainFailure = ({ failure }: Pick<WatchRow, "failure">, language: Language): string | null =>
  failure && translateError(language, `watches.${failure.reason as Cause}`, failure.values);

function statusOf({ dueAt, brokenAt, failure }: WatchRow): WatchStatus {
  if (!dueAt) return "paused";
  if (brokenAt) return "broken";
  return failure ? "retrying" : "active";
}

export function toWatchView(watch: WatchRow, language: Language) {
  const { id, name, url, selector, kind, everyMinutes, dueAt, checkedAt, changedAt } = watch;
  return {
    id,
    name,
    url,
    selector,
    kind,
    everyMinutes,
    dueAt,
    checkedAt,
    changedAt,
    status: statusOf(watch),
    problem: explainFailure(watch, language),
  };
}
