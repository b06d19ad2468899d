import { outreach } from "~db/schema/outreach";
import { rowsOfContact, type FilePart } from "~/access/file-part.server";

export const outreachPart: FilePart = {
  ...rowsOfContact(outreach),
  sections: [],
};
