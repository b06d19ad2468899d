import type { OutboundError } from "~/platform/outbound/guard.server";

export type Cause =
  | OutboundError["reason"]
  | "robotsRefuse"
  | "robotsUnreadable"
  | "askedToWait"
  | "notFound"
  | "refused"
  | "siteError"
  | "pdf"
  | "notAPage"
  | "badEncoding"
  | "badFeed"
  | "noLongerFeed"
  | "needsScript"
  | "empty"
  | "tooComplex"
  | "tooLong"
  | "badSelector"
  | "partMissing"
  | "partEmpty";

/** Why an address gave nothing to compare. Each cause has its sentence among the errors of `watches.json`. */
export class Unreadable extends Error {
  constructor(
    readonly reason: Cause,
    readonly values: Record<string, string | number> = {},
  ) {
    super(reason);
  }
}

/** For a `catch` that takes it as an answer, and lets any other error through. */
export function asUnreadable(error: unknown): Unreadable {
  if (error instanceof Unreadable) return error;
  throw error;
}
