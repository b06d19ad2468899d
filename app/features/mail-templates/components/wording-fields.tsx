import { useTranslation } from "react-i18next";
import { TextField } from "~/components/form/fields";
import { LanguageFolds } from "~/components/form/language-folds";
import { RichTextField } from "~/components/form/rich-text-field";
import type { Option } from "~/components/ui/input";
import { languageNames } from "~/i18n/languages";
import type { Wording } from "../compose.server";

export function WordingFields({ subjects, bodies, variables }: Wording & { variables: Option[] }) {
  const { t } = useTranslation("mailTemplates");

  return (
    <LanguageFolds>
      {(language) => (
        <>
          <TextField
            name={`subjects.${language}`}
            label={`${t("subject")} · ${languageNames[language]}`}
            hint={t("subjectHint", { example: `{{${variables[0]?.id}}}` })}
            lang={language}
            initial={subjects[language]}
          />
          <RichTextField
            name={`bodies.${language}`}
            label={`${t("body")} · ${languageNames[language]}`}
            lang={language}
            initial={bodies[language]}
            variables={variables}
          />
        </>
      )}
    </LanguageFolds>
  );
}
