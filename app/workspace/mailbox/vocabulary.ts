export const mailFilters = ["starred", "important", "unread"] as const;

/** Where an open mail stands: beside the list, under it, or in its place. */
export const messageLayouts = ["right", "bottom", "none"] as const;

export const labelColors = [
  "gray",
  "red",
  "orange",
  "amber",
  "green",
  "teal",
  "blue",
  "indigo",
  "purple",
  "pink",
] as const;
export type LabelColor = (typeof labelColors)[number];

export const mailboxPath = "/apps/mailbox";
