import { Outlet } from "@remix-run/react";
import { CircleUser, ScrollText } from "lucide-react";
import { useTranslation } from "react-i18next";
import { InterruptedForms } from "~/components/form/interrupted-forms";
import { MenuPageLink } from "~/components/ui/menu";
import { QuickChat } from "~/features/chats/components/quick-chat";
import { useUnreadCount } from "~/features/chats/components/use-unread-count";
import { countUnread } from "~/features/chats/list-chats.server";
import { hasChats } from "~/features/chats/quick-chat.server";
import { NewsButtons } from "~/features/notifications/components/news-buttons";
import { useLiveNews } from "~/features/notifications/components/use-live-news";
import { getNews } from "~/features/notifications/news.server";
import { SearchBar } from "~/features/search/components/search-bar";
import { ShortcutsButton } from "~/features/shortcuts/components/shortcuts-button";
import { listShortcuts } from "~/features/shortcuts/shortcuts.server";
import { useActivity } from "~/features/users/components/use-activity";
import { getOwnUser } from "~/features/users/profile.server";
import { ifAllowed, loadPage } from "~/http/page.server";
import { useLiveData } from "~/live/use-live-data";
import { Frame } from "~/shell/frames/frame";
import { navigationOf } from "~/shell/navigation/navigation.server";
import { shouldReloadFrame } from "~/shell/reload-frame";
import type { Handle } from "~/shell/root-data";
import { staffIcons } from "~/shell/staff/icons";
import { LayoutPicker } from "~/shell/staff/layout-picker";
import { LockButton } from "~/shell/staff/lock-button";
import { staffMenu } from "~/wiring/menus.server";

export const handle: Handle = { i18n: ["notifications", "search"] };

export const loader = loadPage("staff", {
  user: getOwnUser,
  menu: navigationOf(staffMenu),
  news: getNews,
  shortcuts: listShortcuts,
  unread: ifAllowed(countUnread),
  canQuickChat: ifAllowed(hasChats),
});

export const shouldRevalidate = shouldReloadFrame;

export default function StaffFrame() {
  const { t } = useTranslation();
  const frame = useLiveData<typeof loader>();
  useLiveNews(frame, "news");
  const { user, menu, news, shortcuts, canQuickChat } = frame.data;
  useActivity();
  return (
    <Frame
      user={user}
      menu={menu}
      icons={staffIcons}
      unreadCount={useUnreadCount(frame)}
      tools={
        <>
          <SearchBar />
          <ShortcutsButton shortcuts={shortcuts} />
          <NewsButtons news={news} />
        </>
      }
      quickChat={canQuickChat && <QuickChat />}
      accountItems={
        <>
          <MenuPageLink to="/admin/profile" icon={CircleUser}>
            {t("titles.profile")}
          </MenuPageLink>
          <MenuPageLink to="/docs/changelog" icon={ScrollText}>
            {t("titles.changelog")}
          </MenuPageLink>
          <LockButton />
        </>
      }
      settings={<LayoutPicker />}
    >
      <Outlet />
      <InterruptedForms userId={user.id} />
    </Frame>
  );
}
