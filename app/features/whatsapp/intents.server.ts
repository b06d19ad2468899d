import { intent } from "~/http/form.server";
import { chooseNotices, chooseOwner, confirmNumber } from "./line.server";
import { retryMessage } from "./outbound/retry.server";
import { sendTemplate } from "./templates/send-template.server";
import { syncTemplates } from "./templates/sync.server";

/** For the page of an open chat. */
export const lineIntents = {
  sendTemplate: intent(sendTemplate),
  syncTemplates: intent(syncTemplates, { showWhen: () => true }),
  retry: intent(retryMessage),
  chooseOwner: intent(chooseOwner, { notice: "common.saved" }),
  confirmNumber: intent(confirmNumber, { notice: "common.saved" }),
  chooseNotices: intent(chooseNotices, { notice: "common.saved" }),
};
