import { isStaff, type Actor } from "~/access/actor";
import type { Panel } from "./rules";

export function listPath(reader: Pick<Actor, "kind">, panel: Panel = "notification"): string {
  return `/${isStaff(reader) ? "admin" : "app"}/notifications${panel === "message" ? "?tab=messages" : ""}`;
}

export const choicesPath = (reader: Pick<Actor, "kind">): string => `${listPath(reader)}/choices`;

/** Marks an entry as read, and leads on to what it is about. */
export const entryPath = (entryId: string): string => `/notifications/${entryId}`;
