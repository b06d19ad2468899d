import { Outlet, useLoaderData } from "@remix-run/react";
import { useUnreadCount } from "~/features/chats/components/use-unread-count";
import { countUnread } from "~/features/chats/list-chats.server";
import { NotificationToast } from "~/features/notifications/components/notification-toast";
import { getOwnUser } from "~/features/users/profile.server";
import { ifAllowed, loadPage } from "~/http/page.server";
import { SideFrame } from "~/shell/side-frame";
import { staffMenu } from "~/wiring/menus";

export const loader = loadPage("staff", { user: getOwnUser, unread: ifAllowed(countUnread) });

export default function StaffFrame() {
  const { user, unread } = useLoaderData<typeof loader>();
  return (
    <SideFrame user={user} menu={staffMenu} unreadCount={useUnreadCount(unread)}>
      <Outlet />
      <NotificationToast />
    </SideFrame>
  );
}
