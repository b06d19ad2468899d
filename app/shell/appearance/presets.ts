import { useSearchParams } from "@remix-run/react";
import { useState } from "react";
import { layouts } from "~db/vocabulary";
import { useHandles, useRootData } from "../root-data";
import { among, type Layout } from "./choices";

/** A dark surface takes the dark scheme's colours, so whatever is put on it stays readable. */
export const tones = {
  light: "bg-card text-foreground",
  dark: "scheme-dark bg-sidebar text-foreground",
  accent: "scheme-dark bg-primary-deep text-foreground",
};

export type Tone = keyof typeof tones;

export interface SidePreset {
  frame: "side";
  menu: "default" | "compact" | "futuristic";
  tone: Tone;
  /** `dense` is as narrow as `icons`, and widens while it is in use. */
  width: "wide" | "rail" | "icons" | "dense";
  user?: "above" | "below";
}

export interface TopPreset {
  frame: "top";
  menu: "horizontal";
  tone: Tone;
  /** The menu is in the top bar, or in a row of that tone below it. */
  menuRow?: Tone;
  width: "full" | "wide" | "narrow" | "boxed";
  hasQuickChat?: true;
}

export type Preset = { frame: "bare" } | SidePreset | TopPreset;

const top = { frame: "top", menu: "horizontal" } as const;

export const presets: Record<Layout, Preset> = {
  empty: { frame: "bare" },
  centered: { ...top, tone: "light", width: "boxed" },
  enterprise: { ...top, tone: "dark", menuRow: "light", width: "wide", hasQuickChat: true },
  material: { ...top, tone: "accent", menuRow: "accent", width: "wide" },
  modern: { ...top, tone: "light", width: "full" },
  register: { ...top, tone: "light", width: "narrow", hasQuickChat: true },
  classic: { frame: "side", menu: "default", tone: "light", width: "wide" },
  classy: { frame: "side", menu: "default", tone: "dark", width: "wide", user: "above" },
  compact: { frame: "side", menu: "compact", tone: "dark", width: "rail" },
  dense: { frame: "side", menu: "default", tone: "dark", width: "dense" },
  futuristic: { frame: "side", menu: "futuristic", tone: "accent", width: "wide", user: "below" },
  thin: { frame: "side", menu: "compact", tone: "light", width: "icons" },
};

/** The address's layout, else the route's, else the user's or the firm's. */
export function useLayout(): Layout {
  const { layout: saved } = useRootData();
  const ofRoute = useHandles().findLast(({ layout }) => layout)?.layout;
  const inAddress = among(layouts, useSearchParams()[0].get("layout"));

  // Links and filters drop the parameter, and the page must not change shape under someone who is typing.
  const [asked, setAsked] = useState(inAddress);
  if (inAddress && inAddress !== asked) setAsked(inAddress);
  return inAddress ?? asked ?? ofRoute ?? saved;
}
