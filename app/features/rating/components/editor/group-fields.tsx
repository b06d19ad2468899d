import { useTranslation } from "react-i18next";
import { FieldRow } from "~/components/form/field";
import { CheckboxField, TextField } from "~/components/form/fields";
import { FileField } from "~/components/form/file-field";
import { IconField } from "~/components/form/icon-field";
import { TranslatedField } from "~/components/form/translated-field";
import { useDecimal } from "~/components/score";
import type { Option } from "~/components/ui/input";
import { CategoryField } from "~/features/questions/components/editor/question-form";
import { pictureAccept } from "~/platform/files/kinds";
import { useRootData } from "~/shell/root-data";
import type { GroupView } from "../../group-view.server";
import type { Thresholds } from "../../scoring/matrix";
import { GroupIcon } from "../group-icons";

export function ThresholdFields({ approveScore = 0, rejectScore = 0 }: Partial<Thresholds>) {
  const { t } = useTranslation("rating");
  const decimal = useDecimal();
  return (
    <div className="grid grid-cols-1 gap-1.5">
      <FieldRow>
        <TextField
          name="approveScore"
          label={t("thresholds.approve")}
          initial={decimal(approveScore)}
          inputMode="decimal"
        />
        <TextField
          name="rejectScore"
          label={t("thresholds.reject")}
          initial={decimal(rejectScore)}
          inputMode="decimal"
        />
      </FieldRow>
      <p className="text-xs text-muted-foreground">{t("thresholds.hint")}</p>
    </div>
  );
}

export function GroupFields({ group, categories }: { group: GroupView | null; categories: Option[] }) {
  const { t } = useTranslation(["rating", "forms"]);
  const { language } = useRootData();
  const decimal = useDecimal();

  /** A program may have given only the text that has no language. */
  const orPlain = (translations: object = {}, plain?: string | null) =>
    Object.keys(translations).length > 0 || !plain ? translations : { [language]: plain };

  return (
    <>
      <TranslatedField
        name="translations"
        label={t("forms:name")}
        initial={orPlain(group?.translations, group?.name)}
      />
      <TranslatedField
        name="descriptionTranslations"
        label={t("forms:description")}
        initial={orPlain(group?.descriptionTranslations, group?.description)}
        isLong
      />
      <IconField
        name="icon"
        label={t("group.icon")}
        initial={group?.icon}
        drawOther={<GroupIcon name={group?.icon ?? null} />}
      />
      <FieldRow>
        <TextField
          name="cap"
          label={t("cap")}
          hint={t("group.capHint")}
          initial={decimal(group?.cap)}
          inputMode="decimal"
        />
      </FieldRow>
      <ThresholdFields {...group} />
      <div className="group grid grid-cols-1 gap-3 rounded-lg border p-3">
        <CheckboxField
          name="enablingQuestions"
          label={t("enabling.ask")}
          hint={t("enabling.hint")}
          initial={group?.enablingQuestions}
          sendsFalse
        />
        <div className="hidden grid-cols-1 gap-3 group-has-checked:grid">
          <TranslatedField
            name="enablingQuestionsTranslations"
            label={t("enabling.label")}
            initial={group?.enablingQuestionsTranslations}
          />
          <TextField
            name="enablingQuestionsCode"
            label={t("forms:question.code")}
            hint={t("forms:question.codeHint")}
            initial={group?.enablingQuestionsCode}
            readOnly={Boolean(group?.enablingQuestionsCode)}
          />
        </div>
      </div>
      <CategoryField categories={categories} initial={group?.categoryId} />
      <FileField name="picture" label={t("group.picture")} accept={pictureAccept} />
      {group?.image && <CheckboxField name="removePicture" label={t("group.removePicture")} />}
      <CheckboxField
        name="deletable"
        label={t("group.deletable")}
        initial={group?.deletable ?? true}
        sendsFalse
      />
    </>
  );
}
