import { ChevronDown } from "lucide-react";
import { useShell } from "../shell-context";
import type { NavigationItem } from "./items";
import { MenuLink } from "./link";

const row =
  "relative flex min-h-9 shrink-0 items-center gap-3 px-3 leading-tight *:data-label:min-w-0 *:data-label:grow pointer-coarse:min-h-11";

/** A longer one would push the groups after it out of sight. */
const longestOpenGroup = 6;

/** One item under another. When folded, only the current page's group starts open. */
export function NavigationList({ items, isFolded = false }: { items: NavigationItem[]; isFolded?: boolean }) {
  const { current } = useShell();
  return (
    <div className="grid grid-cols-1 content-start gap-0.5">
      {items.map((item) =>
        item.type === "basic" ? (
          <MenuLink key={item.id} item={item} className={row} />
        ) : (
          <details
            key={item.id}
            open={
              (!isFolded && item.children.length <= longestOpenGroup) ||
              item.children.some((child) => child === current)
            }
            className="group mt-2 border-t pt-2 first:mt-0 first:border-0 first:pt-0"
          >
            <summary
              className={`${row} rounded-md text-xs font-semibold text-muted-foreground hover:text-foreground`}
            >
              <span data-label>{item.title}</span>
              <ChevronDown className="-rotate-90 group-open:rotate-0" />
            </summary>
            <NavigationList items={item.children} />
          </details>
        ),
      )}
    </div>
  );
}
