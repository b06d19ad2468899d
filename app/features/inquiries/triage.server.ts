import { and, eq } from "drizzle-orm";
import { z } from "zod";
import { inquiryReplies } from "~db/schema/inquiries";
import { users } from "~db/schema/users";
import { staffHolds } from "~/access/load-actor.server";
import { defineOperation, noInput } from "~/access/operation.server";
import { requireStaffMember, selectStaff } from "~/features/users/staff.server";
import { recordEvent } from "~/platform/events/record.server";
import { id, optional } from "~/platform/input/fields.server";
import { invalidField } from "~/platform/refusal";
import {
  changeInquiry,
  oneInquiry,
  requireNotConverted,
  selectInquiry,
  updateInquiry,
} from "./records.server";

const canOpenInquiries = staffHolds("inquiries:list");

export const listInquiryAssignees = defineOperation({
  needs: "inquiries:list",
  input: noInput,
  run: (context) => selectStaff(context, canOpenInquiries),
});

export const assignInquiry = defineOperation({
  needs: "inquiries:update",
  input: oneInquiry.extend({ assignedTo: optional(id) }),

  run: (context, { inquiryId, assignedTo: userId = null }) =>
    changeInquiry(context, inquiryId, async (tx, inquiry) => {
      requireNotConverted(inquiry);
      if (inquiry.assignedTo === userId) return { isStillVisible: true };
      if (userId) {
        await requireStaffMember(tx, userId);
        const canOpen = await tx.$count(users, and(eq(users.id, userId), canOpenInquiries));
        if (!canOpen) throw invalidField("assignedTo", "inquiries.cannotOpen");
      }

      await updateInquiry(tx, inquiryId, { assignedTo: userId });
      if (userId) await recordEvent(tx, context, { type: "inquiry.assigned", inquiryId, userId });
      else await recordEvent(tx, context, { type: "inquiry.unassigned", inquiryId });
      return { isStillVisible: (await selectInquiry(tx, context.actor, inquiryId)).length > 0 };
    }),
});

const marks = {
  spam: "inquiry.markedSpam",
  replied: "inquiry.markedAnswered",
  new: "inquiry.reopened",
} as const;

/** `replied` is for an answer given by phone, and `new` takes an inquiry out of the spam. */
export const markInquiry = defineOperation({
  needs: "inquiries:update",
  input: oneInquiry.extend({ status: z.enum(["new", "replied", "spam"]) }),

  run: (context, { inquiryId, status: wanted }) =>
    changeInquiry(context, inquiryId, async (tx, inquiry) => {
      requireNotConverted(inquiry);
      const hasReplies = (await tx.$count(inquiryReplies, eq(inquiryReplies.inquiryId, inquiryId))) > 0;
      const status = wanted === "new" && hasReplies ? "replied" : wanted;
      if (inquiry.status === status) return;

      await updateInquiry(tx, inquiryId, { status });
      await recordEvent(tx, context, { type: marks[wanted], inquiryId });
    }),
});
