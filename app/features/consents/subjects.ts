import { marketingChannels } from "~db/vocabulary";

/** What a person can consent to: the processing of their data, and marketing by each channel. */
export const subjects = ["data_processing", ...marketingChannels] as const;

export type Subject = (typeof subjects)[number];
