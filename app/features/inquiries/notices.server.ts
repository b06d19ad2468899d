import { eq, type SQL } from "drizzle-orm";
import { only, type Transaction } from "~db/client.server";
import { inquiries } from "~db/schema/inquiries";
import { users } from "~db/schema/users";
import { allOf } from "~db/sql";
import { seesInquiry } from "~/features/leads/inquiry-reach.server";
import { notifyStaff } from "~/features/notifications/notify-staff.server";
import { defineSubscriber } from "~/platform/events/drain.server";
import { nameOf } from "./records.server";

async function aboutInquiry(tx: Transaction, inquiryId: string) {
  const inquiry = only(await tx.select().from(inquiries).where(eq(inquiries.id, inquiryId)));
  const readers: SQL = allOf(
    seesInquiry(inquiryId),
    inquiry.assignedTo ? eq(users.id, inquiry.assignedTo) : undefined,
  );
  return { link: `/admin/lead-inquiries/${inquiryId}`, description: nameOf(inquiry), readers };
}

/** Its assignee alone, or with none, everyone who could take it. */
const tellOfArrival = defineSubscriber({
  on: ["inquiry.received"],

  async react(tx, event) {
    await notifyStaff(tx, event, { rule: "inquiryReceived", ...(await aboutInquiry(tx, event.inquiryId)) });
  },
});

const tellAssignee = defineSubscriber({
  on: ["inquiry.assigned"],

  async react(tx, event) {
    const { readers, ...about } = await aboutInquiry(tx, event.inquiryId);
    const isStillTheirs = allOf(readers, eq(users.id, event.userId));
    await notifyStaff(tx, event, { rule: "inquiryAssigned", ...about, readers: isStillTheirs });
  },
});

export const inquiryNotices = [tellOfArrival, tellAssignee];
