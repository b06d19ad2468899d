import { Menu as MenuLines } from "lucide-react";
import { useTranslation } from "react-i18next";
import { Drawer } from "~/components/ui/drawer";
import { PanelButton } from "~/components/ui/menu";
import { tones, type Tone } from "../appearance/presets";
import { Brand } from "../brand";
import { useShell } from "../shell-context";
import { NavigationList } from "./list";

const id = "navigation-drawer";

/** The menu of every layout on a small screen, with the button that opens it. */
export function NavigationDrawer({ tone }: { tone: Tone }) {
  const { t } = useTranslation();
  const { menu, unreadCount } = useShell();
  return (
    <div className="flex md:hidden">
      <PanelButton panelId={id} label={t("openMenu")} className="relative">
        <MenuLines className="size-5" />
        {unreadCount > 0 && <span className="absolute top-1.5 right-1.5 size-2 rounded-full bg-primary" />}
      </PanelButton>
      <Drawer id={id} label={t("openMenu")} side="left" header={<Brand />} colors={tones[tone]}>
        <nav aria-label={t("mainMenu")} className="overflow-y-auto p-3">
          <NavigationList items={menu} />
        </nav>
      </Drawer>
    </div>
  );
}
