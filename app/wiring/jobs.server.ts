import { eraseWhenDue } from "~/features/lifecycle/erasure/erase-contact.server";
import { sendPush } from "~/features/notifications/push/send-push.server";
import { remindCustomers } from "~/features/notifications/remind.server";
import { userJobs } from "~/features/users/jobs.server";
import { removeBytes, sweepFiles } from "~/platform/files/jobs.server";
import { makePreview } from "~/platform/files/previews.server";
import { pruneEventLog } from "~/platform/live/jobs.server";
import { sendMail } from "~/platform/mail/jobs.server";
import type { Job } from "~/platform/queue/jobs.server";
import * as data from "./data.server";
import * as money from "./money.server";
import * as work from "./work.server";

export const jobs: Job[] = [
  makePreview,
  removeBytes,
  sweepFiles,
  pruneEventLog,
  ...userJobs,
  sendMail,
  sendPush,
  remindCustomers,
  eraseWhenDue,
  ...work.jobs,
  ...money.jobs,
  ...data.jobs,
];
