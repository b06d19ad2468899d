import {
  Bell,
  Building2,
  FileCheck2,
  FolderKanban,
  History,
  House,
  KeyRound,
  ListChecks,
  MessagesSquare,
  Settings,
  Shield,
  UserCog,
  Users,
  UsersRound,
} from "lucide-react";

/** What the staff menu and a shortcut may name, under Lucide's own names. The portal never loads them. */
export const staffIcons = {
  bell: Bell,
  "building-2": Building2,
  "file-check-2": FileCheck2,
  "folder-kanban": FolderKanban,
  history: History,
  house: House,
  "key-round": KeyRound,
  "list-checks": ListChecks,
  "messages-square": MessagesSquare,
  settings: Settings,
  shield: Shield,
  "user-cog": UserCog,
  users: Users,
  "users-round": UsersRound,
};
