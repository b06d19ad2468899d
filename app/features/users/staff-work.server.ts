/** What the features that assign work to staff have in common: losing sight of it, and handing it over. */
import { eq, isNotNull, not, sql, type SQL } from "drizzle-orm";
import type { AnyPgColumn } from "drizzle-orm/pg-core";
import type { Database, Transaction } from "~db/client.server";
import { allOf } from "~db/sql";
import type { Actor } from "~/access/actor";
import type { Context } from "~/access/operation.server";
import { visibleTo } from "~/access/visibility.server";
import type { EventType, RecordedEvent } from "~/platform/events/types";
import { isSeenBy } from "./staff.server";

/** A table whose rows hang on a contact and may have an assignee. */
interface Assignable {
  assignedTo: AnyPgColumn;
  contactId: AnyPgColumn;
}

/** The events after which someone may see fewer contacts than before. */
export const lossesOfSight = [
  "contact.assigned",
  "contact.unassigned",
  "contact.unshared",
  "contact.merged",
  "user.changed",
  "role.changed",
  "role.deleted",
  "group.changed",
  "group.deleted",
] satisfies EventType[];

/** The rows that this event may have left with someone who cannot see their contact. */
export function isStrandedBy(event: RecordedEvent<(typeof lossesOfSight)[number]>, work: Assignable): SQL {
  return allOf(
    isNotNull(work.assignedTo),
    "contactId" in event && event.contactId ? eq(work.contactId, event.contactId) : undefined,
    not(isSeenBy(work.assignedTo, work.contactId)),
  );
}

export interface HandOver {
  fromId: string;
  toId: string;
}

/** One feature's share of a person's work. Both functions keep to the contacts that the actor sees. */
export interface Work {
  count(db: Database, actor: Actor, userId: string, now: Date): Promise<number>;
  /** Answers how many rows the colleague got. */
  handOver(tx: Transaction, context: Context, handOver: HandOver): Promise<number>;
}

export const isWorkOf = (work: Assignable, actor: Actor, userId: string): SQL =>
  allOf(eq(work.assignedTo, userId), visibleTo(actor, work.contactId));

/** The colleague where they see the row's contact. Elsewhere nobody, which leaves it to the contact's assignee. */
export const successorOn = (work: Assignable, { toId }: HandOver): SQL =>
  sql`case when ${isSeenBy(toId, work.contactId)} then ${toId}::uuid end`;
