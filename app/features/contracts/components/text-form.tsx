import { useTranslation } from "react-i18next";
import type { ResultOf } from "~/access/operation.server";
import { TextField } from "~/components/form/fields";
import { Form, SubmitButton, useFormState } from "~/components/form/form";
import { RichTextField } from "~/components/form/rich-text-field";
import { Card } from "~/components/ui/card";
import { languageNames, languagesFrom } from "~/i18n/languages";
import { useRootData } from "~/shell/root-data";
import type { getText } from "../texts/texts.server";

type Text = ResultOf<typeof getText>;

export function TextForm(text: Text) {
  const { t } = useTranslation(["contracts", "common"]);
  return (
    <Card className="p-4">
      {/* As multipart, a picture takes no more room than it has. */}
      <Form intent="save" hasFiles startsAtTop>
        <TextField
          name="name"
          label={t("texts.name")}
          hint={t("texts.nameHint")}
          initial={text.name}
          required
        />
        <Bodies {...text} />
        <SubmitButton className="justify-self-end">{t("common:save")}</SubmitButton>
      </Form>
    </Card>
  );
}

/** The reader's language is unfolded, and so is any that was refused. */
function Bodies({ bodies, variables }: Text) {
  const { t } = useTranslation("contracts");
  const refused = useFormState().outcome?.failure?.fields ?? {};

  return languagesFrom(useRootData().language).map((language, place) => (
    <details key={language} open={place === 0 || `bodies.${language}` in refused || undefined}>
      <summary className="w-fit py-1 font-medium">{languageNames[language]}</summary>
      <div className="mt-1 [&_label]:sr-only">
        <RichTextField
          name={`bodies.${language}`}
          label={`${t("texts.text")} · ${languageNames[language]}`}
          hint={t("texts.bodyHint")}
          lang={language}
          initial={bodies[language]}
          variables={variables}
        />
      </div>
    </details>
  ));
}
