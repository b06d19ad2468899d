import { MessageCircle } from "lucide-react";
import { useTranslation } from "react-i18next";
import { lazyPanel } from "~/components/lazy-panel";
import { Drawer } from "~/components/ui/drawer";
import { PanelButton } from "~/components/ui/menu";

const id = "quick-chat";

const Panel = lazyPanel(async () => (await import("./quick-chat-panel")).QuickChatPanel);

/** A chat beside any page. A phone, and a browser with no script, have the menu's chat page instead. */
export function QuickChat() {
  const { t } = useTranslation("shell");
  return (
    <>
      <PanelButton panelId={id} label={t("quickChat")} className="max-sm:hidden noscript:hidden">
        <MessageCircle />
      </PanelButton>
      <Drawer id={id} label={t("quickChat")} isLazy>
        <Panel />
      </Drawer>
    </>
  );
}
