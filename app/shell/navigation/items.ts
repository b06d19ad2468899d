import type { WorkspaceApp } from "~db/vocabulary";
import type { Need } from "~/access/actor";
import type { TitleKey } from "~/i18n/keys";

export interface Page {
  title: TitleKey;
  link: string;
  needs: Need;
  /** It is not offered while this app is switched off. */
  app?: WorkspaceApp;
}

export interface MenuPage<Icon extends string = string> extends Page {
  icon: Icon;
  /** Another path at which this item is the current one. */
  alias?: string;
  /** The paths below its link are other pages, not parts of this one. */
  exactMatch?: true;
  showsUnread?: true;
}

export interface MenuGroup<Icon extends string = string> {
  title: TitleKey;
  icon: Icon;
  children: MenuPage<Icon>[];
}

export type Menu<Icon extends string = string> = (MenuPage<Icon> | MenuGroup<Icon>)[];

/** A page of the menu as one reader gets it, in their language. */
export interface NavigationLink extends Omit<MenuPage, "title" | "needs" | "app"> {
  type: "basic";
  id: string;
  title: string;
}

export interface NavigationGroup {
  type: "aside";
  id: string;
  title: string;
  icon: string;
  children: NavigationLink[];
}

export type NavigationItem = NavigationLink | NavigationGroup;

export const linksIn = (items: NavigationItem[]): NavigationLink[] =>
  items.flatMap((item) => (item.type === "aside" ? item.children : item));

/** The item that a path falls under. Of several, the most particular. */
export function findCurrent(items: NavigationItem[], pathname: string): NavigationLink | undefined {
  return linksIn(items)
    .filter(
      ({ link, alias, exactMatch }) =>
        [link, alias].includes(pathname) || (!exactMatch && pathname.startsWith(`${link}/`)),
    )
    .sort((one, other) => other.link.length - one.link.length)[0];
}
