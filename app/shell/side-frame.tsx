import { Link } from "@remix-run/react";
import type { ReactNode } from "react";
import { Avatar } from "~/components/ui/avatar";
import { Brand } from "./brand";
import { Footer } from "./footer";
import { Drawer, DrawerButton, NavigationLinks, SkipLink, type MenuItem } from "./navigation";
import { Preferences } from "./preferences";
import { useRootData } from "./root-data";
import { UserMenu, type ShellUser } from "./user-menu";

interface Props {
  user: ShellUser;
  menu: MenuItem[];
  unreadCount: number;
  children: ReactNode;
}

/** The staff's frame, in its classy look: a dark side navigation headed by the user. */
export function SideFrame({ user, menu, unreadCount, children }: Props) {
  const { firm } = useRootData();
  return (
    <div className="flex min-h-dvh flex-col md:pl-60">
      <SkipLink />
      <Drawer
        header={
          <Link to="/example" className="min-w-0 text-white">
            <Brand name="productName" />
          </Link>
        }
        className="bg-sidebar text-sidebar-foreground **:outline-white md:flex md:w-60 md:border-r md:border-white/10"
      >
        <div className="grid justify-items-center gap-0.5 px-2 pt-3 pb-6 text-center">
          <Avatar name={user.name} size="lg" />
          <p className="mt-2 max-w-full truncate font-medium text-white">{user.name}</p>
          <p className="max-w-full truncate text-xs">{user.username}</p>
        </div>
        <NavigationLinks
          items={menu}
          unreadCount={unreadCount}
          className="h-11 shrink-0 hover:bg-white/5 hover:text-white aria-[current]:bg-white/10 aria-[current]:text-white md:h-9"
        />
      </Drawer>

      <header className="sticky top-0 z-20 flex h-14 items-center gap-1 border-b bg-card px-2 md:px-6">
        <DrawerButton hasNews={unreadCount > 0} />
        <p className="mr-auto truncate font-medium text-muted-foreground">{firm.companyName}</p>
        <Preferences />
        <UserMenu user={user} />
      </header>
      <main id="content" className="mx-auto flex w-full max-w-[100rem] grow flex-col gap-4 px-4 pt-5 md:px-6">
        {children}
      </main>
      <Footer />
    </div>
  );
}
