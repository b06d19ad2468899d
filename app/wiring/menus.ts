import { FileCheck2, FolderKanban, House, ListChecks, MessagesSquare, Users } from "lucide-react";
import type { MenuItem } from "~/shell/navigation";

export const staffMenu: MenuItem[] = [
  { title: "home", link: "/example", alias: "/admin/home", icon: House, needs: "staff" },
  { title: "customers", link: "/admin/customers", icon: Users, needs: "customers:list" },
  { title: "proceedings", link: "/admin/proceedings", icon: FolderKanban, needs: "proceedings:list" },
  { title: "documents", link: "/admin/documents", icon: FileCheck2, needs: "documents:list" },
  { title: "templates", link: "/admin/proceedings/templates", icon: ListChecks, needs: "templates:manage" },
  { title: "chat", link: "/admin/chat", icon: MessagesSquare, needs: "chats:list", showsUnread: true },
];

export const portalMenu: MenuItem[] = [
  { title: "home", link: "/app", icon: House, needs: "portal" },
  { title: "proceedings", link: "/app/proceedings", icon: ListChecks, needs: "portal" },
  { title: "messages", link: "/app/chat", icon: MessagesSquare, needs: "portal", showsUnread: true },
];
