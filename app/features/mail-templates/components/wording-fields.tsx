import { useTranslation } from "react-i18next";
import { TextField } from "~/components/form/fields";
import { useFormState } from "~/components/form/form";
import { RichTextField } from "~/components/form/rich-text-field";
import type { Option } from "~/components/ui/input";
import { languageNames, languagesFrom } from "~/i18n/languages";
import { useRootData } from "~/shell/root-data";
import type { Wording } from "../compose.server";

/** The reader's language is unfolded, and so is any that was refused. */
export function WordingFields({ subjects, bodies, variables }: Wording & { variables: Option[] }) {
  const { t } = useTranslation("mailTemplates");
  const refused = Object.keys(useFormState().outcome?.failure?.fields ?? {});

  return languagesFrom(useRootData().language).map((language, place) => (
    <details
      key={language}
      open={place === 0 || refused.some((name) => name.endsWith(`.${language}`)) || undefined}
      className="border-b pb-3"
    >
      <summary className="w-fit py-1 font-medium">{languageNames[language]}</summary>
      <div className="mt-2 grid grid-cols-1 gap-4">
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
      </div>
    </details>
  ));
}
