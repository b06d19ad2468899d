import { inArray } from "drizzle-orm";
import { repoint } from "~db/repoint";
import { workflowRuns } from "~db/schema/workflows";
import type { FilePart } from "~/access/file-part.server";

export const workflowPart: FilePart = {
  tables: [workflowRuns],
  merge: (tx, merge) => repoint(tx, merge, workflowRuns.contactId),
  async erase(tx, contactIds) {
    await tx.delete(workflowRuns).where(inArray(workflowRuns.contactId, contactIds));
  },
  sections: [],
};
