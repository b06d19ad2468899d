import { Link, useLocation } from "@remix-run/react";
import { Menu as MenuIcon, X, type LucideIcon } from "lucide-react";
import { useEffect, useRef, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { Need } from "~/access/actor";
import { CountBadge } from "~/components/ui/badge";
import { Button } from "~/components/ui/button";
import { cn } from "~/components/ui/cn";
import type { TitleKey } from "~/i18n/keys";
import { useCan } from "./root-data";

export interface MenuItem {
  title: TitleKey;
  link: string;
  icon: LucideIcon;
  needs: Need;
  /** Another path at which this item is the current one. */
  alias?: string;
  showsUnread?: true;
}

interface LinksProps {
  items: MenuItem[];
  unreadCount: number;
  className: string;
}

export function NavigationLinks({ items, unreadCount, className }: LinksProps) {
  const { t } = useTranslation();
  const { pathname } = useLocation();
  const can = useCan();
  const [current] = items
    .filter(({ link, alias }) => pathname === alias || `${pathname}/`.startsWith(`${link}/`))
    .sort((one, other) => other.link.length - one.link.length);

  return items
    .filter(({ needs }) => can(needs))
    .map((item) => (
      <Link
        key={item.link}
        to={item.link}
        aria-current={item === current ? "page" : undefined}
        className={cn("flex items-center gap-3 rounded-md px-3 font-medium", className)}
      >
        <item.icon />
        <span className="grow">{t(`titles.${item.title}`)}</span>
        {item.showsUnread && <CountBadge count={unreadCount} />}
      </Link>
    ));
}

const drawerId = "navigation-drawer";

export function DrawerButton({ hasNews }: { hasNews: boolean }) {
  const { t } = useTranslation();
  return (
    <Button
      type="button"
      variant="ghost"
      size="icon"
      popovertarget={drawerId}
      aria-label={t("openMenu")}
      className="relative md:hidden"
    >
      <MenuIcon className="size-5" />
      {hasNews && <span className="absolute top-1.5 right-1.5 size-2 rounded-full bg-primary" />}
    </Button>
  );
}

/** A native popover, so that it opens with no script. */
export function Drawer({
  header,
  className,
  children,
}: {
  header: ReactNode;
  className: string;
  children: ReactNode;
}) {
  const { t } = useTranslation();
  const drawer = useRef<HTMLElement>(null);
  const { key } = useLocation();
  useEffect(() => void drawer.current?.togglePopover(false), [key]);

  return (
    <nav
      ref={drawer}
      id={drawerId}
      popover="auto"
      aria-label={t("mainMenu")}
      className={cn(
        "h-dvh w-80 max-w-[85vw] flex-col gap-1 px-3 pb-3 backdrop:bg-black/50 open:flex",
        className,
      )}
    >
      <div className="flex h-14 shrink-0 items-center justify-between gap-2 pl-2">
        {header}
        <button type="button" popovertarget={drawerId} aria-label={t("close")} className="p-3 md:hidden">
          <X />
        </button>
      </div>
      {children}
    </nav>
  );
}

export function SkipLink() {
  const { t } = useTranslation();
  return (
    <a href="#content" className="fixed -top-20 left-2 z-50 rounded-md bg-card p-3 link focus:top-2">
      {t("skipToContent")}
    </a>
  );
}
