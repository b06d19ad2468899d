import { useTranslation } from "react-i18next";
import { moduleAudiences } from "~db/vocabulary";
import { CheckboxField, ChoicesField } from "~/components/form/fields";
import { TranslatedField } from "~/components/form/translated-field";
import { optionsOf, type Option } from "~/components/ui/input";
import { CategoryField } from "~/features/questions/components/editor/question-form";
import type { EditedModule } from "../../editor/get-modules.server";

export function ModuleFields({ module, categories }: { module?: EditedModule; categories: Option[] }) {
  const { t } = useTranslation(["modules", "forms"]);
  return (
    <>
      <TranslatedField name="names" label={t("forms:name")} initial={module?.names} />
      <TranslatedField
        name="descriptions"
        label={t("forms:description")}
        initial={module?.descriptions}
        isLong
      />
      <ChoicesField
        name="audience"
        type="radio"
        label={t("editor.audience")}
        hint={module?.audience === "staff" && module.hasAnswers ? t("editor.audienceHint") : undefined}
        options={optionsOf(moduleAudiences, (audience) => t(`audiences.${audience}`))}
        initial={[module?.audience ?? "customer"]}
      />
      <div className="grid grid-cols-1 gap-1.5">
        {module?.hasAnswers ? (
          <>
            <input type="hidden" name="isRepeating" value={String(module.isRepeating)} />
            <p className="text-xs text-muted-foreground">{t("errors.alreadyAnswered")}</p>
          </>
        ) : (
          <CheckboxField name="isRepeating" label={t("editor.isRepeating")} initial={module?.isRepeating} />
        )}
        <CheckboxField name="isForFamily" label={t("editor.isForFamily")} initial={module?.isForFamily} />
      </div>
      <CategoryField categories={categories} initial={module?.categoryId} />
    </>
  );
}
