import { Outlet, useLoaderData } from "@remix-run/react";
import { useUnreadCount } from "~/features/chats/components/use-unread-count";
import { countUnread } from "~/features/chats/list-chats.server";
import { NewsButtons } from "~/features/notifications/components/news-buttons";
import { getNews } from "~/features/notifications/news.server";
import { getOwnUser } from "~/features/users/profile.server";
import { ifAllowed, loadPage } from "~/http/page.server";
import { SideFrame } from "~/shell/side-frame";
import { staffMenu } from "~/wiring/menus";

export const loader = loadPage("staff", { user: getOwnUser, news: getNews, unread: ifAllowed(countUnread) });

export default function StaffFrame() {
  const { user, news, unread } = useLoaderData<typeof loader>();
  return (
    <SideFrame user={user} menu={staffMenu} unreadCount={useUnreadCount(unread)}>
      <Outlet />
      <NewsButtons news={news} />
    </SideFrame>
  );
}
