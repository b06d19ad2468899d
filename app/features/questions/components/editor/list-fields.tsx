import { useTranslation } from "react-i18next";
import type { Translations } from "~db/columns";
import { CheckboxField } from "~/components/form/fields";
import { TranslatedField } from "~/components/form/translated-field";

export function ListFields({ names, isAlphabetical }: { names?: Translations; isAlphabetical?: boolean }) {
  const { t } = useTranslation("forms");
  return (
    <>
      <TranslatedField name="names" label={t("name")} initial={names} />
      <CheckboxField name="isAlphabetical" label={t("list.isAlphabetical")} initial={isAlphabetical} />
    </>
  );
}
