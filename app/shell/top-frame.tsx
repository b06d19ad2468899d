import { Link } from "@remix-run/react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { buttonVariants } from "~/components/ui/button";
import { Brand } from "./brand";
import { Footer } from "./footer";
import { Drawer, DrawerButton, NavigationLinks, SkipLink, type MenuItem } from "./navigation";
import { Preferences } from "./preferences";
import { SignOutButton } from "./sign-out-button";

interface Props {
  user: { name: string; username: string | null };
  menu: MenuItem[];
  unreadCount: number;
  children: ReactNode;
}

const linkColors = "hover:bg-muted aria-[current]:bg-primary-soft aria-[current]:text-primary";

/** The portal's frame: a drawer on a phone, and a horizontal navigation on a wide screen. */
export function TopFrame({ user, menu, unreadCount, children }: Props) {
  const { t } = useTranslation();
  return (
    <div className="flex min-h-dvh flex-col text-base">
      <SkipLink />
      <header className="sticky top-0 z-20 border-b bg-card">
        <div className="mx-auto flex h-14 max-w-5xl items-center gap-1 px-2 md:px-4">
          <DrawerButton hasNews={unreadCount > 0} />
          <Link to="/app" className="mr-auto min-w-0">
            <Brand name="companyName" />
          </Link>
          <nav aria-label={t("mainMenu")} className="mx-2 hidden shrink-0 gap-1 text-sm md:flex">
            <NavigationLinks items={menu} unreadCount={unreadCount} className={`h-9 ${linkColors}`} />
          </nav>
          <Preferences />
          <div className="hidden md:block">
            <SignOutButton className={buttonVariants({ variant: "ghost" })} />
          </div>
        </div>
      </header>

      <Drawer header={<Brand name="companyName" />} className="bg-card text-foreground">
        <NavigationLinks items={menu} unreadCount={unreadCount} className={`h-12 ${linkColors}`} />
        <div className="mt-auto grid gap-3 border-t px-2 pt-4">
          <p className="min-w-0 font-medium">
            {user.name}
            <span className="block text-sm font-normal text-muted-foreground">{user.username}</span>
          </p>
          <SignOutButton className={buttonVariants({ variant: "outline", size: "lg" })} />
        </div>
      </Drawer>

      <main id="content" className="mx-auto flex w-full max-w-2xl grow flex-col gap-4 px-3 pt-5 sm:px-4">
        {children}
      </main>
      <Footer />
    </div>
  );
}
