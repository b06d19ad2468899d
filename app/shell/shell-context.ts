import type { LucideIcon } from "lucide-react";
import { createContext, useContext, type ReactNode } from "react";
import type { userStatuses } from "~db/vocabulary";
import type { NavigationItem, NavigationLink } from "./navigation/items";

export interface ShellUser {
  name: string;
  username: string | null;
  avatar: string | null;
  type: "ADMINISTRATOR" | "USER" | "LEAD" | "CUSTOMER";
  status: (typeof userStatuses)[number];
}

/** What an area puts into whichever layout is in use. The shell itself knows no feature. */
export interface ShellContents {
  user: ShellUser;
  menu: NavigationItem[];
  icons: Record<string, LucideIcon>;
  unreadCount: number;
  /** The area's own buttons in the top bar. */
  tools: ReactNode;
  /** Drawn in the layouts that have one. */
  quickChat: ReactNode;
  /** The area's own entries in the user menu. */
  accountItems: ReactNode;
  /** Further choices for the settings drawer. */
  settings?: ReactNode;
}

type Shell = ShellContents & { current: NavigationLink | undefined };

export const ShellContext = createContext<Shell | null>(null);

export function useShell(): Shell {
  const shell = useContext(ShellContext);
  if (!shell) throw new Error("This component belongs inside a frame");
  return shell;
}
