import type { LinksFunction } from "@remix-run/node";
import { Outlet } from "@remix-run/react";
import {
  CalendarDays,
  CircleUser,
  FileSignature,
  FolderOpen,
  House,
  IdCard,
  LifeBuoy,
  ListChecks,
  MessagesSquare,
} from "lucide-react";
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
import { WelcomeDialog } from "~/features/portal/components/welcome-dialog";
import { getWelcome } from "~/features/portal/welcome.server";
import { getOwnUser } from "~/features/users/profile.server";
import { loadPage } from "~/http/page.server";
import { useLiveData } from "~/live/use-live-data";
import { Frame } from "~/shell/frames/frame";
import { navigationOf } from "~/shell/navigation/navigation.server";
import { shouldReloadFrame } from "~/shell/reload-frame";
import type { Handle } from "~/shell/root-data";
import { portalMenu } from "~/wiring/menus.server";

export const handle: Handle = { layout: "register", i18n: ["notifications"] };

export const links: LinksFunction = () => [
  { rel: "manifest", href: "/manifest.webmanifest" },
  { rel: "apple-touch-icon", href: "/icons/180.png" },
];

export const loader = loadPage("portal", {
  user: getOwnUser,
  menu: navigationOf(portalMenu),
  news: getNews,
  unread: countUnread,
  canQuickChat: hasChats,
  welcome: getWelcome,
});

export const shouldRevalidate = shouldReloadFrame;

const icons = {
  house: House,
  "calendar-days": CalendarDays,
  "file-signature": FileSignature,
  "folder-open": FolderOpen,
  "life-buoy": LifeBuoy,
  "list-checks": ListChecks,
  "messages-square": MessagesSquare,
};

export default function PortalFrame() {
  const { t } = useTranslation();
  const frame = useLiveData<typeof loader>();
  useLiveNews(frame, "news");
  const { user, menu, news, canQuickChat, welcome } = frame.data;
  return (
    <Frame
      user={user}
      menu={menu}
      icons={icons}
      unreadCount={useUnreadCount(frame)}
      tools={<NewsButtons news={news} />}
      quickChat={canQuickChat && <QuickChat />}
      accountItems={
        <>
          <MenuPageLink to="/app/account" icon={CircleUser}>
            {t("titles.profile")}
          </MenuPageLink>
          <MenuPageLink to="/app/profile" icon={IdCard}>
            {t("titles.personalData")}
          </MenuPageLink>
        </>
      }
    >
      <div className="mx-auto flex w-full max-w-2xl grow flex-col gap-4 text-base">
        {welcome && <WelcomeDialog videoId={welcome.videoId} />}
        <Outlet />
        <InterruptedForms userId={user.id} />
      </div>
    </Frame>
  );
}
