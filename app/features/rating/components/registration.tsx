import { Link, useLocation, useNavigation } from "@remix-run/react";
import { Check, ClipboardList, Flag, LoaderCircle } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { EmptyState } from "~/components/empty-state";
import { Form, SubmitButton } from "~/components/form/form";
import { CalendarDay } from "~/components/time";
import { Alert } from "~/components/ui/alert";
import { ButtonLink } from "~/components/ui/button";
import { Card } from "~/components/ui/card";
import { Progress } from "~/components/ui/progress";
import { AnswersBase, QuestionFields } from "~/features/questions/components/question-fields";
import { useActor } from "~/shell/root-data";
import type { ResultView } from "../result-view.server";
import type { RegistrationView } from "../steps.server";
import { GroupIcon } from "./group-icons";
import { ResultParts, ResultReasons, ResultTotal } from "./result";

interface Props {
  registration: RegistrationView;
  /** What must be seen to first, in place of the form. */
  gate?: ReactNode;
  /** What to do once there is a result. */
  children: ReactNode;
}

export function Registration({ registration, gate, children }: Props) {
  const { t } = useTranslation("register");
  const { steps, step, result } = registration;
  const { pathname } = useLocation();
  const { location, formData } = useNavigation();
  const wanted =
    location?.pathname === pathname && !formData && new URLSearchParams(location.search).get("step");

  if (!step && !result) {
    return (
      <Card>
        <EmptyState icon={ClipboardList} title={t("nothingToAnswer")} />
      </Card>
    );
  }
  return (
    <>
      {steps.length > 0 && <StepList {...registration} />}
      {wanted && wanted !== (step?.id ?? "result") ? (
        <Card role="status" className="flex min-h-64 items-center justify-center gap-2 text-muted-foreground">
          <LoaderCircle className="animate-spin" />
          {t("loading")}
        </Card>
      ) : (
        gate ||
        (step ? (
          <StepForm key={step.id} {...registration} step={step} />
        ) : (
          result && (
            <Result {...registration} result={result}>
              {children}
            </Result>
          )
        ))
      )}
    </>
  );
}

function StepList({ steps, step: current, hasResult }: RegistrationView) {
  const { t } = useTranslation("register");
  const done = steps.filter(({ isDone }) => isDone).length;
  const progress = t("progress", { done, total: steps.length });
  const pill =
    "flex h-9 min-w-9 items-center justify-center gap-1.5 rounded-full border text-sm font-medium aria-[current]:border-primary aria-[current]:bg-primary aria-[current]:text-primary-foreground sm:px-3";

  return (
    <nav aria-label={t("steps")} className="grid grid-cols-1 gap-2 px-1">
      <p className="text-sm text-muted-foreground">{progress}</p>
      <Progress value={done} total={steps.length} label={progress} />
      <ol className="mt-1 flex flex-wrap gap-1">
        {steps.map(({ id, name, isDone }, index) => (
          <li key={id}>
            <Link
              to={`?step=${id}`}
              aria-current={id === current?.id ? "step" : undefined}
              className={`${pill} ${isDone ? "bg-success-soft text-success" : "bg-card"}`}
            >
              {isDone ? <Check role="img" aria-label={t("done")} /> : index + 1}
              <span className="max-sm:sr-only">{name}</span>
            </Link>
          </li>
        ))}
        {hasResult && (
          <li>
            <Link to="?step=result" aria-current={current ? undefined : "step"} className={`${pill} bg-card`}>
              <Flag />
              <span className="max-sm:sr-only">{t("result")}</span>
            </Link>
          </li>
        )}
      </ol>
    </nav>
  );
}

function StepForm({
  steps,
  step,
  contact,
}: RegistrationView & { step: NonNullable<RegistrationView["step"]> }) {
  const { t } = useTranslation(["register", "common"]);
  const { userId } = useActor();
  const previous = steps[steps.findIndex(({ id }) => id === step.id) - 1];
  const isLast = steps.every(({ id, isDone }) => isDone || id === step.id);

  return (
    <Card className="overflow-hidden">
      {step.image && <img src={step.image} alt="" className="h-32 w-full object-cover" />}
      <div className="grid grid-cols-1 gap-4 p-4 sm:p-6">
        <h2 className="flex items-center gap-3 text-lg font-semibold">
          <GroupIcon name={step.icon} />
          <span className="min-w-0">{step.name}</span>
        </h2>
        {step.description && (
          <p className="text-sm whitespace-pre-line text-muted-foreground">{step.description}</p>
        )}
        <Form
          intent="saveStep"
          about={{ groupId: step.id }}
          hasFiles={step.form.questions.some(({ type }) => type === "file")}
          startsAtTop
        >
          <AnswersBase form={step.form} />
          <QuestionFields form={step.form} files={step.files} draft={[userId, contact.id, step.id].join()} />
          <div className="mt-2 flex flex-col gap-2 sm:flex-row-reverse sm:justify-between">
            <SubmitButton size="lg">{t(isLast ? "finish" : "next")}</SubmitButton>
            {previous && (
              <ButtonLink to={`?step=${previous.id}`} variant="ghost" size="lg">
                {t("common:back")}
              </ButtonLink>
            )}
          </div>
        </Form>
      </div>
    </Card>
  );
}

function Result({
  result,
  isOutdated,
  steps,
  children,
}: RegistrationView & { result: ResultView; children: ReactNode }) {
  const { t } = useTranslation("register");
  const last = steps.at(-1);
  return (
    <Card className="grid grid-cols-1 gap-4 p-4 sm:p-6">
      <h2 className="text-lg font-semibold">{t("estimate")}</h2>
      {isOutdated && last && (
        <Form intent="saveStep" about={{ groupId: last.id }}>
          <Alert tone="warning">{t("outdated")}</Alert>
          <SubmitButton variant="outline">{t("update")}</SubmitButton>
        </Form>
      )}
      <ResultTotal result={result} />
      <p>{t(`meaning.${result.verdict}`)}</p>
      <ResultReasons reasons={result.reasons} />
      <ResultParts groups={result.groups} />
      <p className="text-sm text-muted-foreground">
        {t("asOf")} <CalendarDay day={result.asOf} />. {t("onlyAnEstimate")}
      </p>
      {children}
    </Card>
  );
}
