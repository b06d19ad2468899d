import { can } from "~/access/actor";
import type { Visit } from "~/access/operation.server";
import { isSwitchedOn } from "~/access/workspace.server";
import { translateTitle } from "~/i18n/translate.server";
import type { Menu, MenuPage, NavigationItem, NavigationLink } from "./items";

/** What this reader may open of a menu. A group with nothing left in it is left out. */
export function listNavigation({ actor, firm, language }: Visit, menu: Menu): NavigationItem[] {
  const toLinks = ({ title, needs, app, ...page }: MenuPage): NavigationLink[] =>
    actor && can(actor, needs) && isSwitchedOn({ firm }, app)
      ? [{ id: title, title: translateTitle(language, title), type: "basic", ...page }]
      : [];

  return menu.flatMap((entry): NavigationItem[] => {
    if (!("children" in entry)) return toLinks(entry);
    const { title, icon } = entry;
    const children = entry.children.flatMap(toLinks);
    if (children.length === 0) return [];
    return [{ id: title, title: translateTitle(language, title), type: "aside", icon, children }];
  });
}

/** A frame's query for its menu. */
export const navigationOf = (menu: Menu) => (visit: Visit) => Promise.resolve(listNavigation(visit, menu));
