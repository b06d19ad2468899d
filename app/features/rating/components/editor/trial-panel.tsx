import { useEffect, useRef, useState } from "react";
import { useTranslation } from "react-i18next";
import { DayField } from "~/components/form/day-field";
import { Form, SubmitButton, useFormResult } from "~/components/form/form";
import { Card, CardHeader } from "~/components/ui/card";
import { QuestionFields } from "~/features/questions/components/question-fields";
import type { FormView } from "~/features/questions/forms.server";
import type { Failure } from "~/platform/refusal";
import { useActor } from "~/shell/root-data";
import type { ResultView } from "../../result-view.server";
import { ResultParts, ResultReasons, ResultTotal } from "../result";

const typingPause = 200;

export function TrialPanel({ form }: { form: FormView }) {
  const { t } = useTranslation("rating");
  return (
    <Card
      aria-label={t("trial.title")}
      className="flex flex-col lg:sticky lg:top-20 lg:max-h-[calc(100dvh-6rem)]"
    >
      <CardHeader title={t("trial.title")} />
      {form.questions.length === 0 ? (
        <p className="p-4 text-muted-foreground">{t("trial.empty")}</p>
      ) : (
        <Form intent="try" className="flex min-h-0 flex-col">
          <Trial form={form} />
        </Form>
      )}
    </Card>
  );
}

function Trial({ form }: { form: FormView }) {
  const { t } = useTranslation(["rating", "register"]);
  const { userId } = useActor();
  const sent = useFormResult<ResultView>();
  const { inside, outcome = sent } = useLiveTrial(form);

  return (
    <>
      <div aria-live="polite" className="sticky top-14 z-10 border-b bg-card p-4 empty:hidden lg:static">
        {outcome &&
          ("total" in outcome ? (
            <>
              <ResultTotal result={outcome} />
              <p className="mt-2 truncate text-xs text-muted-foreground empty:hidden">{outcome.reasons[0]}</p>
            </>
          ) : (
            <p className="text-destructive">{Object.values(outcome.fields ?? {})[0] ?? outcome.message}</p>
          ))}
      </div>
      <div ref={inside} className="relative grid grid-cols-1 gap-5 overflow-y-auto p-4">
        {outcome && "total" in outcome && (
          <details>
            <summary className="py-1 link">{t("register:parts")}</summary>
            <ResultParts groups={outcome.groups} />
            <ResultReasons reasons={outcome.reasons} />
          </details>
        )}
        <QuestionFields form={form} draft={`${userId},trial`} isScratch />
        <DayField name="asOf" label={t("trial.asOf")} initial={form.asOf} />
        <div className="hidden noscript:grid">
          <SubmitButton>{t("trial.submit")}</SubmitButton>
        </div>
      </div>
    </>
  );
}

/** Scores the form whenever it changes, and whenever the rules do, since that brings a new `form`. */
function useLiveTrial(form: FormView) {
  const inside = useRef<HTMLDivElement>(null);
  const [outcome, setOutcome] = useState<ResultView | Failure>();

  useEffect(() => {
    const owner = inside.current?.closest("form");
    if (!owner) return;
    let request: AbortController | undefined;

    async function ask(body: FormData, { signal }: AbortController): Promise<void> {
      await new Promise((resolve) => setTimeout(resolve, typingPause));
      const response = await fetch("/api/v1/admin/rating-matrix/try", { method: "POST", body, signal });
      setOutcome((await response.json()) as ResultView | Failure);
    }
    function score(this: HTMLFormElement): void {
      request?.abort();
      // A failed request leaves the last result up until the next keystroke.
      ask(new FormData(this), (request = new AbortController())).catch(() => undefined);
    }

    score.call(owner);
    owner.addEventListener("input", score);
    return () => {
      request?.abort();
      owner.removeEventListener("input", score);
    };
  }, [form]);

  return { inside, outcome };
}
