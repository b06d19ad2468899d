import type { layouts, schemes, themes } from "~db/vocabulary";

export type Layout = (typeof layouts)[number];
export type Scheme = (typeof schemes)[number];
export type Theme = (typeof themes)[number];

/** Whether the dense layout keeps its menu narrow. */
export const densities = ["dense", "default"] as const;

export interface Appearance {
  theme: Theme;
  scheme: Scheme;
  layout: Layout;
  density: (typeof densities)[number];
}

/** The value, if it is one of the choices. */
export const among = <Choice extends string>(
  choices: readonly Choice[],
  value: unknown,
): Choice | undefined => choices.find((choice) => choice === value);
