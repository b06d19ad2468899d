import type { EventFamily, EventType } from "~/platform/events/types";

/** The kinds of action that the trail can be narrowed to, each a list of event types and whole families. */
export const kinds = {
  viewed: ["file.viewed", "mail.linkViewed"],
  downloaded: ["file.downloaded"],
  exported: ["export"],
  imported: ["import"],
  contacts: ["contact"],
  inquiries: ["inquiry", "contact.inquired"],
  proceedings: ["proceeding", "step"],
  documents: ["document"],
  answers: ["answers"],
  chats: ["chat"],
  tasks: ["task", "workspace"],
  meetings: ["meeting"],
  contracts: ["contract"],
  payments: ["payment"],
  automation: ["workflow", "campaign", "outreach", "watch"],
  signIns: ["user.signedIn", "user.signedOut", "user.locked", "user.unlocked", "user.recoveryCodeUsed"],
  accounts: ["user"],
  permissions: ["role", "group", "user.invited", "user.changed", "user.deactivated", "user.reactivated"],
  settings: ["firm", "mail", "template", "documentType", "form", "pipeline", "catalogue"],
} satisfies Record<string, (EventType | EventFamily)[]>;

export const kindNames = Object.keys(kinds) as (keyof typeof kinds)[];
