import { Link } from "@remix-run/react";
import { CountBadge } from "~/components/ui/badge";
import { cn } from "~/components/ui/cn";
import { useShell } from "../shell-context";
import type { NavigationLink } from "./items";

export const entryColors =
  "rounded-md font-medium text-muted-foreground hover:bg-foreground/5 hover:text-foreground aria-[current]:bg-primary-soft aria-[current]:text-primary";

export function MenuIcon({ name }: { name: string }) {
  const Icon = useShell().icons[name];
  return Icon && <Icon />;
}

export function MenuLink({ item, className }: { item: NavigationLink; className: string }) {
  const { current, unreadCount } = useShell();
  return (
    <Link
      to={item.link}
      aria-current={item === current ? "page" : undefined}
      className={cn(entryColors, className)}
    >
      <MenuIcon name={item.icon} />
      <span data-label>{item.title}</span>
      {item.showsUnread && <CountBadge count={unreadCount} />}
    </Link>
  );
}
