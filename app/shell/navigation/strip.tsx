import { ChevronDown } from "lucide-react";
import { useId, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { cn } from "~/components/ui/cn";
import { MenuPanel } from "~/components/ui/menu";
import { useShell } from "../shell-context";
import { linksIn, type NavigationItem } from "./items";
import { entryColors, MenuIcon, MenuLink } from "./link";
import { NavigationList } from "./list";

interface Props {
  /** A rail runs down the side of the page, and a bar across its top. */
  isRail?: boolean;
  /** How many entries fit. The rest go under "More". */
  room?: number;
  entryClassName: string;
}

/** The menu's first level alone. A group opens in a panel. */
export function NavigationStrip({ isRail = false, room = Infinity, entryClassName }: Props) {
  const { t } = useTranslation("shell");
  const { menu } = useShell();
  const overflow = menu.length > room + 1 ? menu.slice(room) : [];
  const flyout = { isRail, className: entryClassName };

  return (
    <>
      {menu.slice(0, menu.length - overflow.length).map((item) =>
        item.type === "basic" ? (
          <MenuLink key={item.id} item={item} className={entryClassName} />
        ) : (
          <Flyout key={item.id} title={item.title} items={item.children} {...flyout}>
            <MenuIcon name={item.icon} />
          </Flyout>
        ),
      )}
      {overflow.length > 0 && <Flyout title={t("more")} items={overflow} {...flyout} />}
    </>
  );
}

interface FlyoutProps {
  title: string;
  items: NavigationItem[];
  isRail: boolean;
  className: string;
  children?: ReactNode;
}

function Flyout({ title, items, isRail, className, children }: FlyoutProps) {
  const id = useId();
  const { current } = useShell();
  const isCurrent = linksIn(items).some((link) => link === current);
  return (
    <>
      <button
        type="button"
        popovertarget={id}
        aria-current={isCurrent || undefined}
        className={cn(entryColors, className)}
      >
        {children}
        <span data-label>{title}</span>
        {!isRail && <ChevronDown className="-ml-1" />}
      </button>
      <MenuPanel id={id} opens={isRail ? "beside" : "under-start"}>
        <NavigationList items={items} />
      </MenuPanel>
    </>
  );
}
