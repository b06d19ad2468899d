import type { ResultOf } from "~/access/operation.server";
import type { getCampaign } from "./get-campaign.server";

/** Each recipient is in exactly one. `unknown` was being handed over when contact was lost, and is never repeated. */
export const fates = ["sent", "waiting", "failed", "unknown", "skipped"] as const;
export type Fate = (typeof fates)[number];

/** Each opens a list. Until a campaign starts, its recipients are a forecast. */
export const figures = [
  "audience",
  ...fates,
  "clicked",
  "replied",
  "inquiries",
  "leads",
  "contracts",
] as const;
export type Figure = (typeof figures)[number];

/** Why a campaign paused by itself. */
export const troubles = ["noMailServer", "notConnected", "noTemplate", "launcher", "failures"] as const;
export type Trouble = (typeof troubles)[number];

export const audienceLists = ["customers", "leads"] as const;

export type CampaignView = ResultOf<typeof getCampaign>;

export const campaignPath = (campaignId: string): string => `/admin/campaigns/${campaignId}`;

export const figurePath = (campaignId: string, figure: Figure, reason?: string): string =>
  `${campaignPath(campaignId)}/recipients?figure=${figure}${reason ? `&reason=${reason}` : ""}`;
