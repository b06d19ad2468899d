import { useTranslation } from "react-i18next";
import { useDecimal, VerdictBadge } from "~/components/score";
import { Progress } from "~/components/ui/progress";
import type { ResultView } from "../result-view.server";

export function ResultTotal({ result: { total, maximum, passMark, verdict } }: { result: ResultView }) {
  const { t } = useTranslation("register");
  const decimal = useDecimal();
  return (
    <div className="grid grid-cols-1 gap-2">
      <div className="flex flex-wrap items-center justify-between gap-2">
        <p className="text-muted-foreground">
          <strong className="text-3xl font-semibold tracking-tight text-foreground tabular-nums">
            {decimal(total)}
          </strong>{" "}
          {t("outOf", { maximum: decimal(maximum) })}
        </p>
        <VerdictBadge verdict={verdict} />
      </div>
      {maximum > 0 && <Progress value={total} total={maximum} label={t("total")} />}
      {passMark !== null && (
        <p className="text-sm text-muted-foreground">{t("passMark", { mark: decimal(passMark) })}</p>
      )}
    </div>
  );
}

export function ResultReasons({ reasons }: { reasons: string[] }) {
  return (
    <ul className="grid list-disc grid-cols-1 gap-1 rounded-lg bg-muted py-3 pr-3 pl-7 text-sm empty:hidden">
      {reasons.map((reason) => (
        <li key={reason}>{reason}</li>
      ))}
    </ul>
  );
}

export function ResultParts({ groups }: Pick<ResultView, "groups">) {
  const { t } = useTranslation("register");
  const decimal = useDecimal();
  const row = "flex items-baseline justify-between gap-4";
  return (
    <ul aria-label={t("parts")} className="divide-y text-sm">
      {groups
        .filter(({ parts }) => parts.length > 0)
        .map(({ name, score, maximum, isCapped, parts }, index) => (
          <li key={index} className="grid grid-cols-1 gap-1 py-2.5">
            <p className={`${row} font-medium`}>
              <span className="min-w-0">{name}</span>
              <span className="shrink-0 tabular-nums">
                {decimal(score)}{" "}
                <span className="font-normal text-muted-foreground">/ {decimal(maximum)}</span>
              </span>
            </p>
            {parts.map((part, place) => (
              <p key={place} className={`${row} text-muted-foreground`}>
                <span className="min-w-0">
                  {[part.name !== name && part.name, part.answer].filter(Boolean).join(" · ")}
                </span>
                {parts.length > 1 && (
                  <span className="shrink-0 tabular-nums">
                    {t("points", { points: decimal(part.points) })}
                  </span>
                )}
              </p>
            ))}
            {isCapped && (
              <p className="text-xs text-muted-foreground">{t("capped", { maximum: decimal(score) })}</p>
            )}
          </li>
        ))}
    </ul>
  );
}
