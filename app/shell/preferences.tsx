import { useLocation } from "@remix-run/react";
import { Check, Languages, Monitor, Moon, Sun } from "lucide-react";
import { useTranslation } from "react-i18next";
import { Menu, menuItem } from "~/components/ui/menu";
import { languageNames, languages } from "~/i18n/languages";
import { schemes, useRootData } from "./root-data";

const schemeIcons = { auto: Monitor, light: Sun, dark: Moon };

/** Plain forms, because either choice changes the whole document. */
export function Preferences() {
  const { t } = useTranslation();
  const { language, scheme } = useRootData();
  const { pathname, search } = useLocation();
  const SchemeIcon = schemeIcons[scheme];
  const formFor = (intent: string) => ({
    method: "post",
    action: `/preferences?${new URLSearchParams({ intent, returnTo: pathname + search }).toString()}`,
  });

  return (
    <>
      <form {...formFor("language")}>
        <Menu label={t("language")} icon={<Languages />}>
          {languages.map((each) => (
            <button
              key={each}
              name="language"
              value={each}
              lang={each}
              aria-current={each === language}
              className={menuItem}
            >
              {languageNames[each]}
              {each === language && <Check className="ml-auto" />}
            </button>
          ))}
        </Menu>
      </form>
      <form {...formFor("scheme")}>
        <Menu label={t("scheme")} icon={<SchemeIcon />}>
          {schemes.map((each) => (
            <button key={each} name="scheme" value={each} aria-current={each === scheme} className={menuItem}>
              {t(`schemes.${each}`)}
              {each === scheme && <Check className="ml-auto" />}
            </button>
          ))}
        </Menu>
      </form>
    </>
  );
}
