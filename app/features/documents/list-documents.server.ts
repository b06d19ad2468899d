import { eq } from "drizzle-orm";
import { z } from "zod";
import { documents } from "~db/schema/documents";
import { defineOperation } from "~/access/operation.server";
import { findVisibleContact } from "~/features/contacts/records.server";
import { id } from "~/platform/input/fields.server";
import { listDocumentViews } from "./views.server";

export const listDocuments = defineOperation({
  needs: "documents:list",
  input: z.object({ contactId: id }),

  async run(context, { contactId }) {
    await findVisibleContact(context.db, context.actor, contactId);
    return listDocumentViews(context, eq(documents.contactId, contactId));
  },
});
