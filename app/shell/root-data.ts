import { useRouteLoaderData } from "@remix-run/react";
import { can, type Actor, type Need } from "~/access/actor";
import type { Namespace, TitleKey } from "~/i18n/keys";
import type { Language } from "~/i18n/languages";

export const schemes = ["auto", "light", "dark"] as const;
export type Scheme = (typeof schemes)[number];

/** What every page can count on. */
export interface RootData {
  language: Language;
  scheme: Scheme;
  firm: { productName: string; companyName: string; timeZone: string };
  year: string;
  actor: Actor | null;
  notice: { id: string; text: string } | null;
}

/** What a route exports as `handle`. */
export interface Handle {
  title?: TitleKey;
  /** The namespaces to load before the page hydrates. */
  i18n?: Namespace[];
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

/** For hiding what would be refused. The operation is what really decides. */
export function useCan(): (need: Need) => boolean {
  const actor = useActor();
  return (need) => can(actor, need);
}
