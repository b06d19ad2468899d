import { SettingsButton } from "../appearance/settings-drawer";
import { useShell } from "../shell-context";
import { FullscreenButton } from "./fullscreen-button";
import { LanguageMenu } from "./language-menu";
import { UserMenu } from "./user-menu";

/** The right of the top bar. A phone has no room for the settings' button, so there the user menu has it. */
export function Tools({ hasQuickChat = false }: { hasQuickChat?: boolean }) {
  const { tools, quickChat } = useShell();
  return (
    <div className="ml-auto flex shrink-0 items-center text-sm">
      <LanguageMenu />
      <FullscreenButton />
      {tools}
      {hasQuickChat && quickChat}
      <SettingsButton className="max-sm:hidden" />
      <UserMenu />
    </div>
  );
}
