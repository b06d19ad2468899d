import { useTranslation } from "react-i18next";
import type { Translations } from "~db/columns";
import { languageNames, languages, type Language } from "~/i18n/languages";
import { useRootData } from "~/shell/root-data";
import { useField, type FieldProps } from "./field";
import { TextareaField, TextField } from "./fields";
import { useFormState } from "./form";

type Props = FieldProps & { initial?: Translations; isLong?: boolean };

/** A text in the reader's language, with the other languages folded under it. Any one of them is enough. */
export function TranslatedField({ name, label, hint, initial = {}, isLong = false }: Props) {
  const { t } = useTranslation();
  const { language } = useRootData();
  const { note } = useField({ name });
  const wrong = Object.keys(useFormState().outcome?.failure?.fields ?? {});
  const others = languages.filter((each) => each !== language);
  const Control = isLong ? TextareaField : TextField;
  const field = (each: Language) => ({ name: `${name}.${each}`, lang: each, initial: initial[each] });
  const needsLook = others.some(
    (each) => wrong.includes(`${name}.${each}`) || (initial[each] && !initial[language]),
  );

  return (
    <div className="grid grid-cols-1 gap-1.5">
      <Control {...field(language)} label={label} hint={hint} />
      {note}
      <details open={needsLook || undefined}>
        <summary className="w-fit py-1 text-xs text-muted-foreground">{t("translations")}</summary>
        <div className="mt-1 grid grid-cols-1 gap-3 border-l-2 pl-3">
          {others.map((each) => (
            <Control key={each} {...field(each)} label={`${label} · ${languageNames[each]}`} />
          ))}
        </div>
      </details>
    </div>
  );
}
