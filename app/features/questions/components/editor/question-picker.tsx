import { useSearchParams } from "@remix-run/react";
import { useId } from "react";
import { useTranslation } from "react-i18next";
import type { ResultOf } from "~/access/operation.server";
import { Field } from "~/components/form/field";
import { Filters } from "~/components/list/filters";
import { Select, type Option } from "~/components/ui/input";
import type { getPickedQuestion } from "../../edit-condition.server";

export type Picked = NonNullable<ResultOf<typeof getPickedQuestion>>;

/** The first half of a dialog whose fields depend on a question. The choice goes in the URL, so it needs no script. */
export function QuestionPicker({ choices }: { choices: Option[] }) {
  const { t } = useTranslation(["forms", "common"]);
  const id = useId();
  const [parameters] = useSearchParams();
  return (
    <Filters keeps={["dialog", "group"]} submit={t("question.continue")} className="grid grid-cols-1 gap-2">
      <Field id={id} label={t("question.one")} note={null}>
        <Select
          id={id}
          name="find"
          blank={t("common:choose")}
          options={choices}
          defaultValue={parameters.get("find") ?? ""}
        />
      </Field>
    </Filters>
  );
}
