import { Palette } from "lucide-react";
import { useTranslation } from "react-i18next";
import { userStatuses } from "~db/vocabulary";
import { Avatar } from "~/components/ui/avatar";
import { cn } from "~/components/ui/cn";
import { Menu, MenuChoice, menuItem } from "~/components/ui/menu";
import { settingsDrawerId } from "../appearance/settings-drawer";
import { PreferenceForm } from "../preference-form";
import { useShell } from "../shell-context";
import { SignOutButton } from "../sign-out-button";

const statusColors = { online: "bg-online", away: "bg-away", busy: "bg-busy", invisible: "bg-input" };

export function UserMenu() {
  const { t } = useTranslation(["common", "shell"]);
  const { user, accountItems } = useShell();

  const picture = (
    <span className="relative">
      <Avatar name={user.name} src={user.avatar} size="sm" />
      <span
        className={cn(
          "absolute -right-0.5 -bottom-0.5 size-2.5 rounded-full ring-2 ring-card",
          statusColors[user.status],
        )}
      />
    </span>
  );

  return (
    <Menu label={t("userMenu")} icon={picture}>
      <div className="mb-1 max-w-72 border-b px-3 pt-2 pb-3">
        <p className="font-medium">{user.username ?? user.name}</p>
        <p className="text-xs text-muted-foreground">{t(`userTypes.${user.type}`)}</p>
      </div>
      {accountItems}
      <button type="button" popovertarget={settingsDrawerId} className={cn(menuItem, "sm:hidden")}>
        <Palette />
        {t("scheme")}
      </button>
      <PreferenceForm intent="status" className="my-1 border-y py-1">
        <div role="group" aria-label={t("shell:status")}>
          {userStatuses.map((status) => (
            <MenuChoice key={status} name="status" value={status} isChosen={status === user.status}>
              <span className={cn("m-0.75 size-2.5 rounded-full", statusColors[status])} />
              {t(`shell:statuses.${status}`)}
            </MenuChoice>
          ))}
        </div>
      </PreferenceForm>
      <SignOutButton className={menuItem} />
    </Menu>
  );
}
