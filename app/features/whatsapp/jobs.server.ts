import { sendDocumentNotices } from "./document-notices.server";
import { copyMedia } from "./inbound/copy-media.server";
import { confirmReading, deliverChat, resumeDeliveries } from "./outbound/deliver.server";
import { sendRequestedLink } from "./request-link.server";
import { keepTemplatesFresh, syncTemplatesJob } from "./templates/sync.server";
import { takeUpdates, tidyUpdates } from "./webhook/take-updates.server";

export const whatsappJobs = [
  takeUpdates,
  tidyUpdates,
  copyMedia,
  deliverChat,
  resumeDeliveries,
  confirmReading,
  sendDocumentNotices,
  sendRequestedLink,
  syncTemplatesJob,
  keepTemplatesFresh,
];
