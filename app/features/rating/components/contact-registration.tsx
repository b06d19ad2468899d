import { Link } from "@remix-run/react";
import { CalendarClock, KeyRound, Pencil, RefreshCw, TrendingUp } from "lucide-react";
import { useTranslation } from "react-i18next";
import type { ResultOf } from "~/access/operation.server";
import { ActionButton, Actions } from "~/components/form/actions";
import { useDecimal, VerdictBadge } from "~/components/score";
import { Section } from "~/components/section";
import { CalendarDay, Instant } from "~/components/time";
import { Alert } from "~/components/ui/alert";
import { Badge } from "~/components/ui/badge";
import { ButtonLink } from "~/components/ui/button";
import { Card, CardHeader } from "~/components/ui/card";
import { useSearchLink } from "~/components/use-search-link";
import { AnswerList } from "~/features/questions/components/answer-list";
import { useCan } from "~/shell/root-data";
import type { getAssessment } from "../assessments.server";
import type { listStepAnswers } from "../steps.server";
import { ResultParts, ResultReasons, ResultTotal } from "./result";

type Assessment = NonNullable<ResultOf<typeof getAssessment>>;

export function AssessmentCard({ assessment }: { assessment: Assessment }) {
  const { t } = useTranslation("rating");
  const { id, result, history, changes } = assessment;
  const isLatest = history[0]?.id === id;
  const changed = (["rules", "answers", "age"] as const).filter((what) => changes[what]);
  const scoreAgain = useCan()("answers:update") && isLatest && changed.length > 0 && (
    <Actions about={{ part: "assessment" }}>
      <ActionButton intent="scoreAgain">
        <RefreshCw />
        {t("assessment.again")}
      </ActionButton>
    </Actions>
  );

  return (
    <Section title={t(isLatest ? "assessment.title" : "assessment.earlier")} aside={scoreAgain}>
      {isLatest && changed.length > 0 && (
        <Alert tone="warning">{changed.map((what) => t(`assessment.changed.${what}`)).join(" ")}</Alert>
      )}
      <div className="grid grid-cols-1 items-start gap-x-8 gap-y-4 md:grid-cols-2">
        <div className="grid grid-cols-1 gap-4">
          <ResultTotal result={result} />
          <ResultReasons reasons={result.reasons} />
          {isLatest && <Advice {...assessment} />}
          <History {...assessment} />
        </div>
        <ResultParts groups={result.groups} />
      </div>
    </Section>
  );
}

function Advice({ remedies, gains, nextDrop }: Assessment) {
  const { t } = useTranslation("rating");
  const decimal = useDecimal();
  const heading = "flex items-center gap-2 font-medium";
  const line = "flex items-baseline justify-between gap-3 pl-6 text-muted-foreground";
  return (
    <>
      {remedies.length > 0 && (
        <div className="grid grid-cols-1 gap-1.5">
          <h3 className={heading}>
            <KeyRound className="text-primary" />
            {t("assessment.remedies")}
          </h3>
          {remedies.map(({ question, answer, verdict, total }) => (
            <p key={question} className={line}>
              <span className="min-w-0">{`${question} → ${answer}`}</span>
              <VerdictBadge verdict={verdict} total={total} />
            </p>
          ))}
        </div>
      )}
      {gains.length > 0 && (
        <div className="grid grid-cols-1 gap-1.5">
          <h3 className={heading}>
            <TrendingUp className="text-success" />
            {t("assessment.gains")}
          </h3>
          {gains.map(({ question, answer, gain }) => (
            <p key={question} className={line}>
              <span className="min-w-0">{`${question} → ${answer}`}</span>
              <Badge tone="success">+{decimal(gain)}</Badge>
            </p>
          ))}
        </div>
      )}
      {nextDrop && (
        <div className="grid grid-cols-1 gap-1.5">
          <h3 className={heading}>
            <CalendarClock className="text-warning" />
            {t("assessment.nextDrop")}
          </h3>
          <p className={line}>
            <CalendarDay day={nextDrop.day} />
            <VerdictBadge {...nextDrop} />
          </p>
        </div>
      )}
    </>
  );
}

function History({ id: shownId, history }: Assessment) {
  const { t } = useTranslation("rating");
  const linkTo = useSearchLink();
  return (
    <div className="grid grid-cols-1 gap-1">
      <h3 className="font-medium">{t("assessment.history")}</h3>
      {history.map(({ id, at, madeBy, ...outcome }) => (
        <Link
          key={id}
          to={linkTo({ assessmentId: id })}
          replace
          preventScrollReset
          aria-current={id === shownId || undefined}
          className="-mx-2 flex flex-wrap items-center justify-between gap-x-3 rounded-md px-2 py-1 text-muted-foreground hover:bg-muted aria-[current]:text-foreground"
        >
          <span className="min-w-0">
            <Instant at={at} />
            {madeBy && ` · ${madeBy}`}
          </span>
          <VerdictBadge {...outcome} />
        </Link>
      ))}
    </div>
  );
}

export function StepAnswers({
  contactId,
  steps,
}: {
  contactId: string;
  steps: ResultOf<typeof listStepAnswers>;
}) {
  const { t } = useTranslation(["rating", "common"]);
  const canAnswer = useCan()("answers:update");
  const page = `/admin/customers/${contactId}/register`;
  if (steps.length === 0) return null;

  return (
    <Card className="divide-y">
      <CardHeader title={t("answers.title")}>
        {canAnswer && steps.some(({ isDone }) => !isDone) && (
          <ButtonLink to={page} variant="outline" size="sm">
            {t("answers.onBehalf")}
          </ButtonLink>
        )}
      </CardHeader>
      {steps.map(({ id, name, isDone, rows, files }) => (
        <div key={id} className="grid grid-cols-1 gap-1 py-2 pr-2 pl-4">
          <div className="flex min-h-9 items-center gap-2">
            <h3 className="min-w-0 font-medium">{name}</h3>
            {!isDone && <Badge tone="warning">{t("answers.unfinished")}</Badge>}
            {canAnswer && (
              <ButtonLink
                to={`${page}?step=${id}`}
                variant="ghost"
                size="icon"
                aria-label={t("answers.edit", { name })}
                className="ml-auto text-muted-foreground"
              >
                <Pencil />
              </ButtonLink>
            )}
          </div>
          {rows.some(({ answer }) => answer) && (
            <div className="pb-2">
              <AnswerList rows={rows} files={files} />
            </div>
          )}
        </div>
      ))}
    </Card>
  );
}
