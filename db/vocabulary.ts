/** The closed lists that columns are checked against. It imports nothing, so forms can offer them too. */

export const languages = ["en", "es", "fr"] as const;

export const userKinds = ["administrator", "staff", "portal"] as const;
export const tokenPurposes = ["first_run", "set_password"] as const;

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

export const chatKinds = ["contact", "step"] as const;
export const messageDirections = ["inbound", "outbound"] as const;

export type Kinship = (typeof kinships)[number];
export type StepStatus = (typeof stepStatuses)[number];
export type DocumentStatus = (typeof documentStatuses)[number];
