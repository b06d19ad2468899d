import type { alertChannels, panels } from "~db/vocabulary";
import { can, type Actor, type Need } from "~/access/actor";

export type Panel = (typeof panels)[number];
export type Channel = (typeof alertChannels)[number];

/** What a user can switch off, channel by channel. */
export const subjects = [
  "messages",
  "documents",
  "proceedings",
  "meetings",
  "reminders",
  "money",
  "assignments",
  "leads",
  "automation",
] as const;
export type Subject = (typeof subjects)[number];

interface Rule {
  subject: Subject;
  /** What a reader must be or hold, besides seeing the contact. Losing it hides what they were told. */
  needs: Need;
  /** A customer who has not seen it is reminded by mail. */
  isImportant?: true;
}

const table = {
  customerWrote: { subject: "messages", needs: ["staff", "chats:list"] },
  colleagueNoted: { subject: "messages", needs: ["staff", "chats:list"] },
  colleagueWrote: { subject: "messages", needs: ["staff", "chats:list"] },
  mentioned: { subject: "messages", needs: ["staff", "chats:list"] },
  messageNotSent: { subject: "messages", needs: ["staff", "chats:list"] },
  firmWrote: { subject: "messages", needs: "portal", isImportant: true },

  documentUploaded: { subject: "documents", needs: "documents:approve" },
  documentRequested: { subject: "documents", needs: "portal", isImportant: true },
  documentRejected: { subject: "documents", needs: "portal", isImportant: true },
  documentApproved: { subject: "documents", needs: "portal" },

  proceedingOpened: { subject: "proceedings", needs: "portal", isImportant: true },
  stepStarted: { subject: "proceedings", needs: "portal", isImportant: true },
  paperAttached: { subject: "proceedings", needs: "portal", isImportant: true },
  proceedingClosed: { subject: "proceedings", needs: "portal", isImportant: true },

  meetingScheduled: { subject: "meetings", needs: "signed-in" },
  meetingMoved: { subject: "meetings", needs: "signed-in" },
  meetingCancelled: { subject: "meetings", needs: "signed-in" },

  meetingNear: { subject: "reminders", needs: "signed-in" },
  chatWoke: { subject: "reminders", needs: ["staff", "chats:list"] },
  noteDue: { subject: "reminders", needs: "staff" },
  taskDue: { subject: "reminders", needs: "tasks:list" },
  deadlineNear: { subject: "reminders", needs: "proceedings:list" },
  documentExpiring: { subject: "reminders", needs: ["staff", "documents:list"] },
  documentExpired: { subject: "reminders", needs: ["staff", "documents:list"] },
  ownDeadlineNear: { subject: "reminders", needs: "portal", isImportant: true },
  ownDocumentExpiring: { subject: "reminders", needs: "portal", isImportant: true },
  ownDocumentExpired: { subject: "reminders", needs: "portal", isImportant: true },

  contractSent: { subject: "money", needs: "portal" },
  contractRescheduled: { subject: "money", needs: "portal", isImportant: true },
  contractCancelled: { subject: "money", needs: "portal", isImportant: true },
  paymentRecorded: { subject: "money", needs: "portal" },
  paymentRefunded: { subject: "money", needs: "portal" },
  proofRejected: { subject: "money", needs: "portal", isImportant: true },
  contractAccepted: { subject: "money", needs: ["staff", "contracts:list"] },
  paidOnline: { subject: "money", needs: ["staff", "contracts:list"] },
  proofUploaded: { subject: "money", needs: "payments:record" },
  paymentUnmatched: { subject: "money", needs: "payments:record" },

  boardShared: { subject: "assignments", needs: "staff" },
  todoAssigned: { subject: "assignments", needs: "staff" },
  taskAssigned: { subject: "assignments", needs: "tasks:list" },
  importFinished: { subject: "assignments", needs: "customers:import" },
  whatsappFailed: { subject: "assignments", needs: "settings:manage" },
  backupFailed: { subject: "assignments", needs: "administrator" },
  contactAssigned: { subject: "assignments", needs: "customers:list" },
  workHandedOver: { subject: "assignments", needs: "customers:list" },
  inquiryAssigned: { subject: "assignments", needs: "inquiries:list" },
  stepAssigned: { subject: "assignments", needs: "proceedings:list" },
  chatAssigned: { subject: "assignments", needs: ["staff", "chats:list"] },

  inquiryReceived: { subject: "leads", needs: "inquiries:list" },
  signedUpApart: { subject: "leads", needs: ["customers:list", "customers:invite"] },
  resultStored: { subject: "leads", needs: ["staff", "customers:list", "answers:list"] },
  leadSignedUp: { subject: "leads", needs: "customers:list" },

  workflowSaid: { subject: "automation", needs: "staff" },
  workflowFailed: { subject: "automation", needs: "workflows:manage" },
  campaignFinished: { subject: "automation", needs: "campaigns:manage" },
  campaignPaused: { subject: "automation", needs: "campaigns:manage" },
  watchChanged: { subject: "automation", needs: "watches:list" },
  watchBroke: { subject: "automation", needs: "watches:list" },
} satisfies Record<string, Rule>;

export type RuleName = keyof typeof table;

export const rules: Record<RuleName, Rule> = table;

export const ruleNames = Object.keys(rules) as RuleName[];

/** Stands for the rule of an entry that its reader posted through the API. */
export const postedRule = "posted";

export const rulesFor = (actor: Actor): RuleName[] =>
  ruleNames.filter((name) => can(actor, rules[name].needs));

/** Undefined for a posted entry. */
export const subjectOf = (rule: string): Subject | undefined =>
  (rules as Partial<Record<string, Rule>>)[rule]?.subject;
