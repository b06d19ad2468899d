import { Link } from "@remix-run/react";
import { ExternalLink, Star } from "lucide-react";
import { NamedIcon } from "~/components/named-icon";
import { findCurrent } from "~/shell/navigation/items";
import { useShell } from "~/shell/shell-context";
import type { ShortcutView } from "../shortcuts.server";

interface Props {
  shortcut: ShortcutView;
  onClick?: () => void;
}

/** With no icon of its own, a shortcut borrows that of the menu item which it falls under. */
export function ShortcutLink({ shortcut: { label, description, icon, link, useRouter }, onClick }: Props) {
  const { menu, icons } = useShell();
  const isExternal = !link.startsWith("/");
  const borrowed = findCurrent(menu, link.replace(/[?#].*/, ""))?.icon;
  const named = Object.entries(icons).find(([name]) => name === (icon ?? borrowed));
  const Icon = named?.[1] ?? (isExternal ? ExternalLink : Star);

  return (
    <Link
      to={link}
      reloadDocument={!useRouter}
      {...(isExternal && { target: "_blank", rel: "noreferrer" })}
      onClick={onClick}
      className="flex min-h-11 min-w-0 grow items-center gap-3 rounded-md px-2 py-1.5 hover:bg-muted"
    >
      <span className="rounded-md bg-primary-soft p-2 text-primary">
        <NamedIcon name={icon} fallback={<Icon />} />
      </span>
      <span className="grid min-w-0 *:truncate">
        <span className="font-medium">{label}</span>
        {description && <span className="text-xs text-muted-foreground">{description}</span>}
      </span>
    </Link>
  );
}
