import { Settings2, Zap } from "lucide-react";
import { useTranslation } from "react-i18next";
import { Menu, menuItem, MenuPageLink } from "~/components/ui/menu";
import type { SavedReply } from "./extras";
import { ShortcutLink } from "./shortcut-link";

export function RepliesMenu({ replies, onUse }: { replies: SavedReply[]; onUse: (text: string) => void }) {
  const { t } = useTranslation(["chats", "common"]);
  return (
    <Menu label={t("common:titles.savedReplies")} icon={<Zap className="text-muted-foreground" />}>
      {replies.map(({ id, name, body }) => (
        <ShortcutLink key={id} dialog={`reply.${id}`} onUse={() => onUse(body)} className={menuItem}>
          <span className="grid max-w-72 *:truncate">
            <span className="font-medium">{name}</span>
            <span className="text-xs text-muted-foreground">{body}</span>
          </span>
        </ShortcutLink>
      ))}
      <MenuPageLink to="/admin/saved-replies" icon={Settings2}>
        {t("manageReplies")}
      </MenuPageLink>
    </Menu>
  );
}
