import { ChevronDown, LogOut } from "lucide-react";
import { useTranslation } from "react-i18next";
import { Avatar } from "~/components/ui/avatar";
import { menuItem } from "~/components/ui/menu";
import { Popover, PopoverContent, PopoverTrigger } from "~/components/ui/popover";
import { SignOutButton } from "./sign-out-button";

export interface ShellUser {
  name: string;
  username: string | null;
  type: "ADMINISTRATOR" | "USER" | "LEAD" | "CUSTOMER";
}

export function UserMenu({ user }: { user: ShellUser }) {
  const { t } = useTranslation();

  return (
    <>
      <a href="/sign-out" className="hidden items-center gap-2 px-2 link noscript:flex">
        <LogOut />
        {t("titles.signOut")}
      </a>
      <Popover>
        <PopoverTrigger
          aria-label={t("userMenu")}
          className="flex items-center gap-1 rounded-md p-1 hover:bg-muted noscript:hidden"
        >
          <Avatar name={user.name} size="sm" />
          <ChevronDown className="text-muted-foreground" />
        </PopoverTrigger>
        <PopoverContent aria-label={t("userMenu")}>
          <div className="mb-1 border-b px-3 pt-2 pb-3">
            <p className="font-medium">{user.username ?? user.name}</p>
            <p className="text-xs text-muted-foreground">{t(`userTypes.${user.type}`)}</p>
          </div>
          <SignOutButton className={menuItem} />
        </PopoverContent>
      </Popover>
    </>
  );
}
