import type { outreachChannels, outreachPurposes } from "~db/vocabulary";

export type Channel = (typeof outreachChannels)[number];
export type Purpose = (typeof outreachPurposes)[number];

/** Why a message does not go. Each has its words under `reasons` in `outreach.json`, as each delay has. */
export const obstacles = [
  "restricted",
  "archived",
  "noEmail",
  "noPhone",
  "suppressed",
  "optedOut",
  "withdrawn",
  "noConsent",
  "inAnotherFile",
  "sharedAddress",
  "addressChanged",
  "missingValues",
  "noTemplate",
  "notConnected",
  "cancelled",
] as const;
export type Obstacle = (typeof obstacles)[number];

/** Why it does not go yet. */
export const delays = ["outsideHours", "dailyLimit", "otherChannel"] as const;
export type Delay = (typeof delays)[number];

export interface Later {
  status: "later";
  reason: Delay;
  until: Date;
}

export interface Refused {
  status: "refused";
  reason: Obstacle;
  values?: Record<string, string>;
}
