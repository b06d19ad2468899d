import { workflowRuns } from "~db/schema/workflows";
import { rowsOfContact, type FilePart } from "~/access/file-part.server";

export const workflowPart: FilePart = {
  ...rowsOfContact(workflowRuns),
  sections: [],
};
