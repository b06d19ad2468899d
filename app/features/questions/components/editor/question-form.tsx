import { useTranslation } from "react-i18next";
import { questionTypes } from "~db/vocabulary";
import type { ResultOf } from "~/access/operation.server";
import { FieldRow } from "~/components/form/field";
import { CheckboxField, SelectField, TextField } from "~/components/form/fields";
import { Form, SubmitButton } from "~/components/form/form";
import { TranslatedField } from "~/components/form/translated-field";
import { optionsOf, type Option } from "~/components/ui/input";
import { contactFieldsOf } from "../../contact-fields";
import type { getQuestion } from "../../get-questions.server";

type Question = ResultOf<typeof getQuestion>;

export function CategoryField({ categories, initial }: { categories: Option[]; initial?: string | null }) {
  const { t } = useTranslation("forms");
  if (categories.length === 0) return null;
  return (
    <SelectField
      name="categoryId"
      label={t("category.one")}
      blank={t("category.none")}
      options={categories}
      initial={initial}
    />
  );
}

/** What is settled once, when a question is created. */
export function NewQuestionFields({ lists }: { lists: Option[] }) {
  const { t } = useTranslation(["forms", "common"]);
  return (
    <div className="group grid grid-cols-1 gap-4">
      <TranslatedField name="labels" label={t("question.label")} />
      <SelectField
        name="type"
        label={t("question.type")}
        options={optionsOf(questionTypes, (type) => t(`types.${type}`))}
      />
      <div className="hidden group-has-[[value$=\_of]:checked]:block">
        <SelectField name="listId" label={t("list.one")} blank={t("common:choose")} options={lists} />
      </div>
      <TextField name="code" label={t("question.code")} hint={t("question.codeHint")} autoCapitalize="none" />
    </div>
  );
}

export function QuestionForm({ question, categories }: { question: Question; categories: Option[] }) {
  const { t } = useTranslation(["forms", "common"]);
  const details = contactFieldsOf[question.type];
  return (
    <Form intent="update">
      <TranslatedField name="labels" label={t("question.label")} initial={question.labels} />
      <TranslatedField name="helps" label={t("question.help")} initial={question.helps} isLong />
      <FieldRow>
        <ValidationFields question={question} />
        {details && (
          <SelectField
            name="contactField"
            label={t("question.contactField")}
            hint={t("question.contactFieldHint")}
            blank={t("question.noContactField")}
            options={optionsOf(details, (detail) => t(`contactFields.${detail}`))}
            initial={question.contactField}
          />
        )}
        <CategoryField categories={categories} initial={question.categoryId} />
      </FieldRow>
      {(question.type === "number" || question.type === "money") && (
        <CheckboxField name="isWhole" label={t("validation.isWhole")} initial={question.validation.isWhole} />
      )}
      <CheckboxField name="isRequired" label={t("validation.isRequired")} initial={question.isRequired} />
      <SubmitButton className="justify-self-end">{t("common:save")}</SubmitButton>
    </Form>
  );
}

const measures = {
  text: "length",
  long_text: "length",
  number: "size",
  money: "size",
  several_of: "count",
} as const;

function ValidationFields({ question }: { question: Question }) {
  const { t } = useTranslation("forms");
  const { type, validation } = question;
  const measure = type in measures ? measures[type as keyof typeof measures] : null;
  return (
    <>
      {measure &&
        (["minimum", "maximum"] as const).map((bound) => (
          <TextField
            key={bound}
            name={bound}
            label={t(`validation.${measure}.${bound}`)}
            initial={question[bound]}
            inputMode="decimal"
          />
        ))}
      {type === "money" && (
        <SelectField
          name="currency"
          label={t("validation.currency")}
          options={question.currencies}
          initial={question.currency}
        />
      )}
      {type === "date" && (
        <SelectField
          name="when"
          label={t("validation.when")}
          blank={t("validation.anyDay")}
          options={optionsOf(["past", "future"], (when) => t(`validation.${when}`))}
          initial={validation.when}
        />
      )}
    </>
  );
}
