/** The closed lists that columns are checked against. It imports nothing, so forms can offer them too. */

export const languages = ["en", "es", "fr"] as const;

export const userKinds = ["administrator", "staff", "portal"] as const;
export const userStatuses = ["online", "away", "busy", "invisible"] as const;
/** A browser holds a cookie, a program that signed in holds a JWT, and a named API token is its own secret. */
export const sessionKinds = ["browser", "program", "api_token"] as const;
export const tokenPurposes = [
  "first_run",
  "set_password",
  "reset_password",
  "sign_in",
  "confirm_email",
] as const;
export const readyRoles = ["adviser", "reviewer", "accounts"] as const;

export const schemes = ["auto", "light", "dark"] as const;
export const themes = ["default", "brand", "teal", "rose", "purple", "amber"] as const;
export const layouts = [
  "empty",
  "centered",
  "enterprise",
  "material",
  "modern",
  "register",
  "classic",
  "classy",
  "compact",
  "dense",
  "futuristic",
  "thin",
] as const;

export const consentPurposes = ["data_processing", "marketing"] as const;
export const marketingChannels = ["email", "whatsapp", "sms", "call"] as const;

/**
 * `unsent` was kept because no mail server is set. `unknown` was being handed over when contact was lost.
 * `withheld` was stopped at the last moment, as when its reader had opted out.
 */
export const mailStatuses = ["queued", "sending", "sent", "failed", "unknown", "unsent", "withheld"] as const;
export const panels = ["message", "notification"] as const;
export const alertChannels = ["mail", "push", "desktop"] as const;

export const contactTypes = ["lead", "customer"] as const;
export const genders = ["female", "male", "other"] as const;
export const identityKinds = ["email", "phone", "document"] as const;
export const identityDocumentKinds = ["cc", "ti", "rc", "ce", "ppt", "passport", "other"] as const;
export const relationKinds = ["spouse", "child", "parent", "sponsor"] as const;
/** A relation seen from either end: the other side of a sponsor is the one sponsored. */
export const kinships = [...relationKinds, "sponsored"] as const;

export const parties = ["firm", "customer", "authority"] as const;
export const documentSubjects = ["principal", "applicants", ...relationKinds] as const;
export const proceedingStatuses = ["open", "closed"] as const;
export const outcomes = ["approved", "refused", "withdrawn", "abandoned"] as const;
export const stepStatuses = ["pending", "active", "done", "skipped"] as const;
export const paperDirections = ["submitted", "received"] as const;

export const documentStatuses = ["requested", "uploaded", "approved", "rejected", "waived"] as const;
export const verdicts = ["approved", "rejected"] as const;

export const chatKinds = ["contact", "step", "whatsapp", "team"] as const;
export const chatStates = ["open", "snoozed", "resolved"] as const;
export const messageDirections = ["inbound", "outbound"] as const;
/** `unknown` was being handed to WhatsApp when contact was lost. */
export const deliveryStatuses = [
  "pending",
  "sending",
  "sent",
  "delivered",
  "read",
  "failed",
  "unknown",
] as const;
/** The number made the lead by writing in, or staff have said that it is that person's own. */
export const numberProofs = ["wrote_in", "confirmed"] as const;
export const whatsappNotices = ["requested", "approved", "rejected", "signIn"] as const;

export const questionTypes = [
  "text",
  "long_text",
  "number",
  "money",
  "date",
  "yes_no",
  "one_of",
  "several_of",
  "email",
  "phone",
  "file",
] as const;
/** The details of a contact that a question can stand for, so that nobody is asked what is already known. */
export const contactFields = ["birthDate", "phone", "address", "city", "nationality"] as const;
export const operators = [
  "is",
  "isNot",
  "atLeast",
  "atMost",
  "ageAtLeast",
  "ageAtMost",
  "isAnswered",
] as const;
export const scoreVerdicts = ["approved", "review", "rejected", "ineligible", "incomplete"] as const;
export const moduleAudiences = ["staff", "customer"] as const;

export const stageKinds = ["open", "lost"] as const;
export const inquiryStatuses = ["new", "replied", "converted", "spam"] as const;

export const priorities = ["low", "normal", "high", "urgent"] as const;
export const meetingOutcomes = ["held", "no_show"] as const;

export const contractStatuses = ["draft", "sent", "accepted", "completed", "cancelled"] as const;
export const acceptanceWays = ["portal", "paper"] as const;
export const paymentMethods = ["transfer", "cash", "card", "online", "other"] as const;
export const proofStatuses = ["pending", "confirmed", "rejected"] as const;

export const importStatuses = [
  "checking",
  "ready",
  "running",
  "done",
  "failed",
  "undoing",
  "undone",
] as const;
export const importOutcomes = ["created", "updated", "skipped", "failed"] as const;

export const outreachChannels = ["email", "whatsapp"] as const;
/** The law limits when the last two may be sent, and the last needs consent. */
export const outreachPurposes = ["service", "collection", "promotion"] as const;
export const campaignStatuses = ["draft", "scheduled", "sending", "paused", "done", "cancelled"] as const;
/** What became of a `queued` one is on its mail or its message. */
export const recipientStatuses = ["waiting", "queued", "skipped", "failed"] as const;
export const nearingDates = ["document", "instalment", "step", "meeting"] as const;
/** `calling` is in the middle of a webhook. `skipped` never acted, and `stopped` had begun to. */
export const runStatuses = ["waiting", "calling", "done", "skipped", "stopped", "failed"] as const;
export const watchKinds = ["page", "feed"] as const;

/** Why the authority would not take an uploaded PDF. */
export const fileFlaws = ["too_large", "protected", "unreadable"] as const;

export type QuestionType = (typeof questionTypes)[number];
export type Operator = (typeof operators)[number];
export type ScoreVerdict = (typeof scoreVerdicts)[number];
export type Kinship = (typeof kinships)[number];
export type StepStatus = (typeof stepStatuses)[number];
export type DocumentStatus = (typeof documentStatuses)[number];

export const workspaceApps = [
  "addressBook",
  "inventory",
  "fileManager",
  "mailbox",
  "notes",
  "scrumboard",
  "todos",
  "helpCenter",
  "activities",
  "icons",
  "project",
  "analytics",
  "finance",
  "crypto",
] as const;
export type WorkspaceApp = (typeof workspaceApps)[number];
export const inventoryTermKinds = ["category", "brand", "vendor"] as const;
export const helpKinds = ["faq", "guide"] as const;
export const helpAudiences = ["staff", "customers", "everyone"] as const;
export const mailFolders = ["inbox", "sent", "drafts", "spam", "trash"] as const;
export const mailSecurities = ["tls", "starttls", "none"] as const;
export const todoTypes = ["task", "section"] as const;
