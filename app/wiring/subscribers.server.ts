import { campaignSubscribers } from "~/features/campaigns/subscribers.server";
import { releaseUnseenChats } from "~/features/chats/assign-chat.server";
import { tellOfChat } from "~/features/chats/notices.server";
import { contactNotices } from "~/features/contacts/notices.server";
import { contractNotices } from "~/features/contracts/notices.server";
import { documentNotices } from "~/features/documents/notices.server";
import { tellAuthorOfImport } from "~/features/imports/notices.server";
import { inquiryNotices } from "~/features/inquiries/notices.server";
import { routeSignUp } from "~/features/leads/routing.server";
import { tellColleagueOfHandOver } from "~/features/lifecycle/notices.server";
import { releaseUnseenMeetings } from "~/features/meetings/hand-over.server";
import { tellGuests } from "~/features/meetings/notices.server";
import { recountOnAccessChange } from "~/features/notifications/settle.server";
import { tellOfFailedBackup } from "~/features/operations/notices.server";
import { paymentNotices } from "~/features/payments/notices.server";
import { offerSignUpMatch } from "~/features/portal/notices.server";
import { proceedingNotices } from "~/features/proceedings/notices.server";
import { releaseUnseenSteps } from "~/features/proceedings/subscribers.server";
import { tellAdviserOfResult } from "~/features/rating/notices.server";
import { reminderNotices } from "~/features/reminders/notices.server";
import { taskSubscribers } from "~/features/tasks/subscribers.server";
import { watchSubscribers } from "~/features/watches/subscribers.server";
import { documentNoticesByWhatsApp } from "~/features/whatsapp/document-notices.server";
import { tellOperators } from "~/features/whatsapp/errors.server";
import { workflowSubscribers } from "~/features/workflows/subscribers.server";

export const subscribers = [
  releaseUnseenSteps,
  releaseUnseenChats,
  recountOnAccessChange,
  tellOfChat,
  tellOperators,
  tellOfFailedBackup,
  tellColleagueOfHandOver,
  // Before the notice of a sign-up, which goes to those whom the routing lets see the lead.
  routeSignUp,
  offerSignUpMatch,
  tellAdviserOfResult,
  ...contactNotices,
  ...inquiryNotices,
  ...documentNotices,
  ...documentNoticesByWhatsApp,
  ...proceedingNotices,
  ...taskSubscribers,
  tellGuests,
  releaseUnseenMeetings,
  ...reminderNotices,
  ...contractNotices,
  ...paymentNotices,
  tellAuthorOfImport,
  ...campaignSubscribers,
  ...watchSubscribers,
  ...workflowSubscribers,
];
