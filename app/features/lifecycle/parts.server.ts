import type { FilePart } from "~/access/file-part.server";
import { answerPart } from "~/features/answers/file-part.server";
import { campaignPart } from "~/features/campaigns/file-part.server";
import { chatPart } from "~/features/chats/file-part.server";
import { consentPart } from "~/features/consents/file-part.server";
import { contactPart } from "~/features/contacts/file-part.server";
import { contractPart } from "~/features/contracts/file-part.server";
import { documentPart } from "~/features/documents/file-part.server";
import { filedMailPart } from "~/features/filed-mails/file-part.server";
import { inquiryPart } from "~/features/inquiries/file-part.server";
import { meetingPart } from "~/features/meetings/file-part.server";
import { modulePart } from "~/features/modules/file-part.server";
import { notificationPart } from "~/features/notifications/file-part.server";
import { outreachPart } from "~/features/outreach/file-part.server";
import { pageViewPart } from "~/features/page-views/file-part.server";
import { paymentPart } from "~/features/payments/file-part.server";
import { proceedingPart } from "~/features/proceedings/file-part.server";
import { ratingPart } from "~/features/rating/file-part.server";
import { reminderPart } from "~/features/reminders/file-part.server";
import { shortcutPart } from "~/features/shortcuts/file-part.server";
import { taskPart } from "~/features/tasks/file-part.server";
import { accountPart } from "~/features/users/file-part.server";
import { whatsappPart } from "~/features/whatsapp/file-part.server";
import { workflowPart } from "~/features/workflows/file-part.server";
import { duplicatePart } from "./duplicates/file-part.server";
import { trailPart } from "./trail-part.server";

/** Each comes before those that refer to it. A merge and an export go down the list, and an erasure goes up. */
export const fileParts: FilePart[] = [
  contactPart,
  consentPart,
  inquiryPart,
  contractPart,
  paymentPart,
  proceedingPart,
  documentPart,
  modulePart,
  answerPart,
  ratingPart,
  taskPart,
  meetingPart,
  reminderPart,
  chatPart,
  whatsappPart,
  outreachPart,
  campaignPart,
  workflowPart,
  filedMailPart,
  pageViewPart,
  accountPart,
  shortcutPart,
  notificationPart,
  duplicatePart,
  trailPart,
];
