import type { Transaction } from "~db/client.server";
import { publish } from "~/platform/live/publish.server";
import type { FileChange } from "~/platform/live/topics";
import { can, isStaff, type Need } from "./actor";
import { listViewers } from "./visibility.server";

const staffNeeds: Record<FileChange["part"], Need> = {
  documents: "documents:list",
  proceedings: "proceedings:list",
  tasks: "tasks:list",
  meetings: "meetings:list",
  contracts: "contracts:list",
};

/** Tells the open pages of everyone who may see it that a part of a contact's file has changed. */
export async function announceChange(tx: Transaction, change: FileChange): Promise<void> {
  const viewers = await listViewers(tx, change.contactId);
  const recipients = viewers
    .filter((viewer) => (isStaff(viewer) ? can(viewer, staffNeeds[change.part]) : change.part !== "tasks"))
    .map(({ userId }) => userId);
  await publish(tx, { topic: "changes", payload: change, recipients, contactId: change.contactId });
}
