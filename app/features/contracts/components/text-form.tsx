import { useTranslation } from "react-i18next";
import type { ResultOf } from "~/access/operation.server";
import { TextField } from "~/components/form/fields";
import { Form, SubmitButton } from "~/components/form/form";
import { LanguageFolds } from "~/components/form/language-folds";
import { RichTextField } from "~/components/form/rich-text-field";
import { Card } from "~/components/ui/card";
import { languageNames } from "~/i18n/languages";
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
        <LanguageFolds>
          {(language) => (
            <RichTextField
              name={`bodies.${language}`}
              label={`${t("texts.text")} · ${languageNames[language]}`}
              hint={t("texts.bodyHint")}
              lang={language}
              initial={text.bodies[language]}
              variables={text.variables}
            />
          )}
        </LanguageFolds>
        <SubmitButton className="justify-self-end">{t("common:save")}</SubmitButton>
      </Form>
    </Card>
  );
}
