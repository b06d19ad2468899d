/** Whom an inquiry was routed to, which the timeline and the hand-over need as well as the inbox. */
import { eq, inArray, ne, or, sql, type SQL } from "drizzle-orm";
import { groupMembers } from "~db/schema/access";
import { inquiries } from "~db/schema/inquiries";
import { users } from "~db/schema/users";
import { allOf } from "~db/sql";
import { can, type Actor } from "~/access/actor";
import { staffHolds } from "~/access/load-actor.server";
import { visibleTo } from "~/access/visibility.server";
import type { Work } from "~/features/users/staff-work.server";
import { recordEvents } from "~/platform/events/record.server";

const isRoutedTo = (userId: string | typeof users.id): SQL | undefined =>
  or(
    eq(inquiries.assignedTo, userId),
    sql`exists (select from ${groupMembers}
      where ${groupMembers.groupId} = ${inquiries.groupId} and ${groupMembers.userId} = ${userId})`,
  );

/** Once it is on a contact's file, it is seen by whoever sees that contact. */
export function inquiryVisibleTo(actor: Actor): SQL {
  if (can(actor, "customers:all")) return sql`true`;
  return sql`case when ${inquiries.contactId} is null then ${isRoutedTo(actor.userId)}
    else ${visibleTo(actor, inquiries.contactId)} end`;
}

/** The same rule read the other way: true for a row of `users` who sees this open inquiry. */
export const seesInquiry = (inquiryId: string): SQL =>
  sql`(${staffHolds("customers:all")} or exists (select from ${inquiries}
    where ${allOf(eq(inquiries.id, inquiryId), ne(inquiries.status, "converted"), isRoutedTo(users.id))}))`;

export const isOpenInquiry: SQL = inArray(inquiries.status, ["new", "replied"]);

const isWorkOf = (actor: Actor, userId: string): SQL =>
  allOf(eq(inquiries.assignedTo, userId), isOpenInquiry, inquiryVisibleTo(actor));

export const inquiryWork: Work = {
  count: (db, actor, userId) => db.$count(inquiries, isWorkOf(actor, userId)),

  async handOver(tx, context, { fromId, toId }) {
    // What the colleague could not open goes back to its group.
    const canOpen = (await tx.$count(users, allOf(eq(users.id, toId), staffHolds("inquiries:list")))) > 0;
    const moved = await tx
      .update(inquiries)
      .set({ assignedTo: canOpen ? toId : null })
      .where(isWorkOf(context.actor, fromId))
      .returning({ inquiryId: inquiries.id });
    await recordEvents(
      tx,
      context,
      moved.map(({ inquiryId }) =>
        canOpen
          ? { type: "inquiry.handedOver", inquiryId, userId: fromId, colleagueId: toId }
          : { type: "inquiry.unassigned", inquiryId },
      ),
    );
    return canOpen ? moved.length : 0;
  },
};
