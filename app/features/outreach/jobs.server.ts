import { defineDelivery } from "~/features/whatsapp/outbound/deliver.server";
import type { Job } from "~/platform/queue/jobs.server";
import { screenMessage } from "./last-check.server";
import { sendOutreachMails } from "./send-mails.server";

export const outreachJobs: Job[] = [sendOutreachMails, defineDelivery(screenMessage)];
