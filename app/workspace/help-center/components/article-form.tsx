import { useTranslation } from "react-i18next";
import { helpAudiences } from "~db/vocabulary";
import { DialogButton, FormDialog } from "~/components/form/dialog";
import { useField } from "~/components/form/field";
import { SelectField, TextareaField, TextField } from "~/components/form/fields";
import { Form, SubmitButton } from "~/components/form/form";
import { LanguageFolds } from "~/components/form/language-folds";
import { RichTextField } from "~/components/form/rich-text-field";
import { optionsOf } from "~/components/ui/input";
import { languageNames, type Language } from "~/i18n/languages";
import type { HelpForm } from "../edit-help.server";

export function ArticleForm(form: HelpForm) {
  const { t } = useTranslation(["helpCenter", "common"]);
  const { article, categories } = form;
  return (
    <>
      <Form intent="saveArticle">
        <div className="grid grid-cols-1 gap-4 sm:grid-cols-3">
          <SelectField
            name="categoryId"
            label={t("category")}
            options={categories}
            initial={article?.categoryId}
          />
          <SelectField
            name="audience"
            label={t("audience")}
            options={optionsOf(helpAudiences, (each) => t(`audiences.${each}`))}
            initial={article?.audience}
          />
          <TextField
            name="position"
            label={t("position")}
            hint={t("positionHelp")}
            inputMode="numeric"
            initial={article?.position}
          />
        </div>
        <Texts {...form} />
        <div className="flex flex-row-reverse justify-between gap-2">
          <SubmitButton>{t("common:save")}</SubmitButton>
          {article && <DialogButton dialog="delete">{t("common:delete")}</DialogButton>}
        </div>
      </Form>
      <FormDialog
        name="delete"
        intent="deleteArticle"
        title={t("deleteArticle")}
        description={t("common:cannotBeUndone")}
        submit={t("common:delete")}
        isDestructive
      />
    </>
  );
}

/** One language is enough. A reader whose own is missing gets another. */
function Texts({ kind, article }: HelpForm) {
  const { t } = useTranslation("helpCenter");
  const { note } = useField({ name: "titles" });
  const Body = kind === "guide" ? RichTextField : TextareaField;

  const field = (name: "titles" | "subtitles" | "bodies", language: Language) => ({
    name: `${name}.${language}`,
    label: `${t(`fields.${kind}.${name}`, "")} · ${languageNames[language]}`,
    lang: language,
    initial: article?.[name][language],
  });

  return (
    <LanguageFolds>
      {(language, isReaders) => (
        <>
          <TextField {...field("titles", language)} />
          {isReaders && note}
          {kind === "guide" && <TextField {...field("subtitles", language)} />}
          <Body {...field("bodies", language)} />
        </>
      )}
    </LanguageFolds>
  );
}
