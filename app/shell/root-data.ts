import { useLocation, useMatches, useRouteLoaderData, type UIMatch } from "@remix-run/react";
import { createContext, useContext } from "react";
import { can, type Actor, type Need } from "~/access/actor";
import type { Namespace, TitleKey } from "~/i18n/keys";
import type { Language } from "~/i18n/languages";
import type { Appearance, Layout } from "./appearance/choices";

/** What every page can count on. */
export interface RootData extends Appearance {
  language: Language;
  /** What dates and numbers are written in, and the clock that the reader lives by. */
  formats: { locale: string; timeZone: string };
  firm: { productName: string; companyName: string; locale: string; timeZone: string; logo: string | null };
  brandTheme: string;
  translationsVersion: string;
  year: string;
  /** New each time that the server draws a page, which tells a double click from a form sent anew. */
  drawingId: string;
  actor: Actor | null;
  notice: { id: string; text: string } | null;
}

/** What a route exports as `handle`. */
export interface Handle<Data = unknown> {
  title?: TitleKey;
  /** The namespaces that come with the page. Any other is fetched when a component asks for it. */
  i18n?: Namespace[];
  /** Wins over the user's and the firm's. */
  layout?: Layout;
  /** The link of the menu item that the page belongs to, where its own path does not tell. */
  listedUnder?: (data: Data) => string;
}

/** Of the current routes, outermost first. */
export const useHandles = (): Handle[] => useMatches().map(({ handle }) => handle ?? {});

/** The path by which the menu finds its current item. */
export function useMenuPath(): string {
  const { pathname } = useLocation();
  const page = useMatches().at(-1) as UIMatch<unknown, Handle | undefined> | undefined;
  return page?.data && page.handle?.listedUnder ? page.handle.listedUnder(page.data) : pathname;
}

/** Undefined only when the root loader itself has failed. */
export const useRootDataIfAny = (): RootData | undefined => useRouteLoaderData<RootData>("root");

export function useRootData(): RootData {
  const data = useRootDataIfAny();
  if (!data) throw new Error("The root loader has not run");
  return data;
}

export function useActor(): Actor {
  const { actor } = useRootData();
  if (!actor) throw new Error("This component is for signed-in pages");
  return actor;
}

/** True around the parts of an archived contact's file, where every change would be refused. */
export const ReadOnly = createContext(false);

/** For hiding what would be refused. The operation is what really decides. */
export function useCan(): (need: Need) => boolean {
  const actor = useActor();
  const isReadOnly = useContext(ReadOnly);
  const authorities = isReadOnly
    ? actor.authorities.filter((each) => each.endsWith(":list"))
    : actor.authorities;
  return (need) => can({ ...actor, authorities }, need);
}
