import spain from "country-flag-icons/3x2/ES.svg?no-inline";
import france from "country-flag-icons/3x2/FR.svg?no-inline";
import unitedStates from "country-flag-icons/3x2/US.svg?no-inline";
import { useTranslation } from "react-i18next";
import { Menu, MenuChoice } from "~/components/ui/menu";
import { languageNames, languages, type Language } from "~/i18n/languages";
import { PreferenceForm } from "../preference-form";
import { useRootData } from "../root-data";

const flags: Record<Language, string> = { en: unitedStates, es: spain, fr: france };

function Flag({ language }: { language: Language }) {
  return <img src={flags[language]} alt="" width={18} height={12} loading="lazy" className="rounded-xs" />;
}

export function LanguageMenu() {
  const { t } = useTranslation();
  const { language } = useRootData();
  return (
    <PreferenceForm intent="language" className="flex">
      <Menu label={t("language")} icon={<Flag language={language} />}>
        {languages.map((each) => (
          <MenuChoice key={each} name="language" value={each} lang={each} isChosen={each === language}>
            <Flag language={each} />
            {languageNames[each]}
          </MenuChoice>
        ))}
      </Menu>
    </PreferenceForm>
  );
}
