import { Fragment, type ChangeEvent } from "react";
import { useTranslation } from "react-i18next";
import type { ResultOf } from "~/access/operation.server";
import { DayFilter, SearchFilter, SelectFilter } from "~/components/list/filters";
import { optionsOf } from "~/components/ui/input";
import type { getAnswerFilter } from "../filter.server";

export type AnswerFilterView = ResultOf<typeof getAnswerFilter>;
type Chosen = NonNullable<AnswerFilterView["chosen"]>;

/** What was wanted of one question means nothing for the next. */
function forgetAnswer({ currentTarget }: ChangeEvent<HTMLSelectElement>): void {
  const control = currentTarget.form?.querySelector<HTMLInputElement>("[name=answer]");
  if (control) control.value = "";
}

/** Goes inside `Filters`, on a page that loads the `modules` texts. Choosing a question brings its other fields. */
export function AnswerFilter({ filter }: { filter: AnswerFilterView | null }) {
  const { t } = useTranslation("modules");
  if (!filter || filter.questions.length === 0) return null;
  const { questions, chosen } = filter;

  return (
    <>
      <SelectFilter
        name="question"
        label={t("filter.question")}
        options={questions}
        onChange={forgetAnswer}
      />
      {chosen && (
        <Fragment key={chosen.code}>
          {chosen.operators.length > 1 && (
            <SelectFilter
              name="operator"
              label={t("filter.operator")}
              blank={undefined}
              options={optionsOf(["atLeast", "atMost"], (operator) =>
                t(`filter.${chosen.type === "date" ? "days" : "sizes"}.${operator}`),
              )}
            />
          )}
          {chosen.operators.includes("is") ? <ChosenAnswer {...chosen} /> : <TypedAnswer {...chosen} />}
        </Fragment>
      )}
    </>
  );
}

function ChosenAnswer({ type, options }: Chosen) {
  const { t } = useTranslation("modules");
  const yesOrNo = optionsOf(["true", "false"], (answer) => t(`filter.${answer}`));
  return (
    <SelectFilter name="answer" label={t("filter.answer")} options={type === "yes_no" ? yesOrNo : options} />
  );
}

function TypedAnswer({ type, operators, unread }: Chosen) {
  const { t } = useTranslation("modules");
  if (type === "date") return <DayFilter name="answer" label={t("filter.day")} />;
  const label = t(operators.includes("contains") ? "filter.contains" : "filter.answer");

  return (
    <div className="min-w-0 grow basis-34 md:max-w-52">
      <SearchFilter name="answer" label={label} />
      {unread && (
        <p role="alert" className="mt-1 text-xs font-medium text-destructive">
          {t("filter.notANumber", { value: unread })}
        </p>
      )}
    </div>
  );
}
