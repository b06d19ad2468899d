import { sendDocumentNotices } from "./document-notices.server";
import { copyMedia } from "./inbound/copy-media.server";
import { confirmReading, resumeDeliveries } from "./outbound/deliver.server";
import { sendRequestedLink } from "./request-link.server";
import { keepTemplatesFresh, syncTemplatesJob } from "./templates/sync.server";
import { takeUpdates, tidyUpdates } from "./webhook/take-updates.server";

/** The job that delivers is listed by `outreach`, whose rules it must obey. */
export const whatsappJobs = [
  takeUpdates,
  tidyUpdates,
  copyMedia,
  resumeDeliveries,
  confirmReading,
  sendDocumentNotices,
  sendRequestedLink,
  syncTemplatesJob,
  keepTemplatesFresh,
];
