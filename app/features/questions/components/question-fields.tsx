import { useEffect, useRef, useState } from "react";
import { useTranslation } from "react-i18next";
import { EditBase } from "~/components/form/edit-base";
import { useFormState } from "~/components/form/form";
import { useDraft } from "~/components/form/use-draft";
import { Alert } from "~/components/ui/alert";
import type { FileView } from "~/platform/files/views.server";
import { reveal } from "../conditions";
import type { FormView } from "../forms.server";
import { parseAnswer } from "../parse-answer";
import { QuestionField } from "./question-field";

interface Props {
  form: FormView;
  /** The files that answer its questions now, by code. */
  files?: Partial<Record<string, FileView>>;
  /** Names the draft kept on this device. It must tell one user, and one form, from another. */
  draft?: string;
  /** For a form that is never saved, where a draft that comes back needs no word. */
  isScratch?: boolean;
}

/** With no script every question shows, under a line that says when it applies. The server ignores the rest. */
export function QuestionFields({ form, files = {}, draft, isScratch }: Props) {
  const { t } = useTranslation("answers");
  const element = useRef<HTMLDivElement>(null);
  const errors = useFormState().outcome?.failure?.fields ?? {};
  const [shown, setShown] = useState<Set<string> | null>(null);
  const discardDraft = useDraft(element, draft, JSON.stringify(form.questions.map(({ initial }) => initial)));

  useEffect(() => {
    const owner = element.current?.closest("form");
    if (!owner) return;
    const follow = (): void => setShown(listShown(form, new FormData(owner)));
    follow();
    owner.addEventListener("input", follow);
    return () => owner.removeEventListener("input", follow);
  }, [form]);

  return (
    <div ref={element} className="grid grid-cols-1 gap-5">
      {discardDraft && !isScratch && (
        <Alert tone="info">
          {t("draft.restored")}{" "}
          <button type="button" onClick={discardDraft} className="font-medium underline">
            {t("draft.discard")}
          </button>
        </Alert>
      )}
      {form.questions.map((question) => {
        const { code, onlyIf } = question;
        const isShown = (shown?.has(code) ?? question.isShown) || (!shown && `answers.${code}` in errors);
        return (
          <div
            key={code}
            className={`grid-cols-1 gap-1.5 ${isShown ? "grid" : "hidden noscript:grid"} ${onlyIf && "border-l-2 pl-3"}`}
          >
            {onlyIf && (
              <p className="hidden text-xs text-muted-foreground noscript:block">
                {t("onlyIf", { condition: onlyIf })}
              </p>
            )}
            <QuestionField question={question} file={files[code]} />
          </div>
        );
      })}
    </div>
  );
}

/** Goes beside the fields of a form whose answers two people may have open at once. */
export function AnswersBase({ form }: Pick<Props, "form">) {
  return <EditBase values={Object.fromEntries(form.questions.map(({ code, initial }) => [code, initial]))} />;
}

function listShown({ questions, asOf, locale }: FormView, typed: FormData): Set<string> {
  const answers = questions.map(({ code, type, initial }) => {
    const sent = typed
      .getAll(`answers.${code}`)
      .map((each) => (typeof each === "string" ? each : each.name || initial[0]));
    return [code, parseAnswer(type, sent, locale) ?? undefined] as const;
  });
  return reveal(questions, Object.fromEntries(answers), asOf).shown;
}
