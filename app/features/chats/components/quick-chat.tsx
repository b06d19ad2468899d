import { MessageCircle } from "lucide-react";
import { lazy, Suspense } from "react";
import { useTranslation } from "react-i18next";
import { Drawer } from "~/components/ui/drawer";
import { PanelButton } from "~/components/ui/menu";

const id = "quick-chat";

const Panel = lazy(() => import("./quick-chat-panel").catch(() => ({ default: Unreachable })));

function Unreachable() {
  return (
    <p className="m-auto p-6 text-center text-muted-foreground">{useTranslation("shell").t("reload")}</p>
  );
}

/** A chat beside any page. A phone, and a browser with no script, have the menu's chat page instead. */
export function QuickChat() {
  const { t } = useTranslation("shell");
  return (
    <>
      <PanelButton panelId={id} label={t("quickChat")} className="max-sm:hidden noscript:hidden">
        <MessageCircle />
      </PanelButton>
      <Drawer id={id} label={t("quickChat")} isLazy>
        <Suspense>
          <Panel />
        </Suspense>
      </Drawer>
    </>
  );
}
