import type { Visit } from "./operation.server";

/** The clock that the asker lives by: the one they chose, or else the firm's. */
export const timeZoneOf = ({ session, firm }: Pick<Visit, "session" | "firm">): string =>
  session?.preferences.timeZone ?? firm.timeZone;
