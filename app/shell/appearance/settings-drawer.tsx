import { Monitor, Moon, Palette, Sun } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { schemes, themes } from "~db/vocabulary";
import { Drawer } from "~/components/ui/drawer";
import { PanelButton } from "~/components/ui/menu";
import { PreferenceForm } from "../preference-form";
import { useRootData } from "../root-data";

export const settingsDrawerId = "settings-drawer";

const schemeIcons = { auto: Monitor, light: Sun, dark: Moon };

export function SettingsButton({ className }: { className?: string }) {
  const { t } = useTranslation();
  return (
    <PanelButton panelId={settingsDrawerId} label={t("scheme")} className={className}>
      <Palette />
    </PanelButton>
  );
}

/** Its children are further choices, which not everyone gets. */
export function SettingsDrawer({ children }: { children?: ReactNode }) {
  const { t } = useTranslation(["shell", "common"]);
  return (
    <Drawer id={settingsDrawerId} label={t("common:scheme")}>
      <div className="grid content-start gap-6 overflow-y-auto p-4">
        <Choices name="theme" options={themes} nameOf={(theme) => t(`themes.${theme}`)}>
          {(theme) => <span data-theme={theme} className="size-5 rounded-full bg-primary" />}
        </Choices>
        <Choices name="scheme" options={schemes} nameOf={(scheme) => t(`common:schemes.${scheme}`)}>
          {(scheme) => {
            const Icon = schemeIcons[scheme];
            return <Icon className="size-5" />;
          }}
        </Choices>
        {children}
      </div>
    </Drawer>
  );
}

interface ChoicesProps<Option> {
  name: "theme" | "scheme" | "layout";
  options: readonly Option[];
  nameOf: (option: Option) => string;
  /** Draws an option's picture. */
  children: (option: Option) => ReactNode;
}

export function Choices<Option extends string>({ name, options, nameOf, children }: ChoicesProps<Option>) {
  const { t } = useTranslation("shell");
  const chosen = useRootData()[name];
  return (
    <PreferenceForm intent={name}>
      <fieldset className="grid grid-cols-3 gap-2">
        <legend className="mb-2 font-medium">{t(`choices.${name}`)}</legend>
        {options.map((option) => (
          <button
            key={option}
            name={name}
            value={option}
            aria-pressed={option === chosen}
            className="grid grid-cols-1 justify-items-center gap-1.5 rounded-lg border p-2 text-xs hover:bg-muted aria-pressed:border-primary aria-pressed:font-medium aria-pressed:ring-1 aria-pressed:ring-primary"
          >
            {children(option)}
            {nameOf(option)}
          </button>
        ))}
      </fieldset>
    </PreferenceForm>
  );
}
