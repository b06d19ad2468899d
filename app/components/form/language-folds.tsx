import type { ReactNode } from "react";
import { languageNames, languagesFrom, type Language } from "~/i18n/languages";
import { useRootData } from "~/shell/root-data";
import { useFormState } from "./form";

interface Props {
  /** One language's fields, whose names end in `.{language}`. */
  children: (language: Language, isReaders: boolean) => ReactNode;
}

/** The reader's language is unfolded, and so is any that was refused. */
export function LanguageFolds({ children }: Props) {
  const refused = Object.keys(useFormState().outcome?.failure?.fields ?? {});

  return languagesFrom(useRootData().language).map((language, place) => (
    <details
      key={language}
      open={place === 0 || refused.some((name) => name.endsWith(`.${language}`)) || undefined}
      className="border-b pb-3"
    >
      <summary className="w-fit py-1 font-medium">{languageNames[language]}</summary>
      <div className="mt-2 grid grid-cols-1 gap-4">{children(language, place === 0)}</div>
    </details>
  ));
}
