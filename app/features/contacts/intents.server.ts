import { intent } from "~/http/form.server";
import { assignContacts, tagContacts, untagContacts } from "./change-many.server";

/** For a page that shows `BulkForm`. */
export const bulkIntents = {
  assignMany: intent(assignContacts, { notice: "common.saved" }),
  tagMany: intent(tagContacts, { notice: "common.saved" }),
  untagMany: intent(untagContacts, { notice: "common.saved" }),
};
