import { Outlet, useLoaderData } from "@remix-run/react";
import { useUnreadCount } from "~/features/chats/components/use-unread-count";
import { countUnread } from "~/features/chats/list-chats.server";
import { NewsButtons } from "~/features/notifications/components/news-buttons";
import { getNews } from "~/features/notifications/news.server";
import { getOwnUser } from "~/features/users/profile.server";
import { loadPage } from "~/http/page.server";
import { TopFrame } from "~/shell/top-frame";
import { portalMenu } from "~/wiring/menus";

export const loader = loadPage("portal", { user: getOwnUser, news: getNews, unread: countUnread });

export default function PortalFrame() {
  const { user, news, unread } = useLoaderData<typeof loader>();
  return (
    <TopFrame user={user} menu={portalMenu} unreadCount={useUnreadCount(unread)}>
      <Outlet />
      <NewsButtons news={news} />
    </TopFrame>
  );
}
