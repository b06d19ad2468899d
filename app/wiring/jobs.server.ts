import { campaignJobs } from "~/features/campaigns/jobs.server";
import { sendDueMessages } from "~/features/chats/send-later.server";
import { wakeChats } from "~/features/chats/triage.server";
import { importJobs } from "~/features/imports/jobs.server";
import { eraseWhenDue } from "~/features/lifecycle/erasure/erase-contact.server";
import { releaseMeeting } from "~/features/meetings/hand-over.server";
import { remindOfMeetings } from "~/features/meetings/remind.server";
import { sendPush } from "~/features/notifications/push/send-push.server";
import { remindCustomers } from "~/features/notifications/remind.server";
import { backupJob } from "~/features/operations/backup-job.server";
import { outreachJobs } from "~/features/outreach/jobs.server";
import { prunePageViews } from "~/features/page-views/count-view.server";
import { settleWompiEvent } from "~/features/payments/online/settle.server";
import { remindOfDueDays } from "~/features/reminders/remind.server";
import { remindOfTasks } from "~/features/tasks/remind.server";
import { userJobs } from "~/features/users/jobs.server";
import { watchJobs } from "~/features/watches/jobs.server";
import { whatsappJobs } from "~/features/whatsapp/jobs.server";
import { workflowJobs } from "~/features/workflows/jobs.server";
import { removeBytes, sweepFiles } from "~/platform/files/jobs.server";
import { makePreview } from "~/platform/files/previews.server";
import { pruneEventLog } from "~/platform/live/jobs.server";
import { sendMail } from "~/platform/mail/jobs.server";
import type { Job } from "~/platform/queue/jobs.server";
import { purgeOldTrash } from "~/workspace/file-manager/trash.server";
import { fetchDueAccounts } from "~/workspace/mailbox/account/fetch.server";
import { sendQueuedMails } from "~/workspace/mailbox/writing/send-queued.server";
import { remindOfNotes } from "~/workspace/notes/remind.server";

export const jobs: Job[] = [
  makePreview,
  removeBytes,
  sweepFiles,
  pruneEventLog,
  backupJob,
  prunePageViews,
  ...userJobs,
  sendMail,
  fetchDueAccounts,
  sendQueuedMails,
  sendPush,
  remindCustomers,
  eraseWhenDue,
  wakeChats,
  sendDueMessages,
  ...whatsappJobs,
  remindOfTasks,
  remindOfMeetings,
  releaseMeeting,
  remindOfDueDays,
  settleWompiEvent,
  ...importJobs,
  ...campaignJobs,
  ...outreachJobs,
  ...watchJobs,
  ...workflowJobs,
  remindOfNotes,
  purgeOldTrash,
];
