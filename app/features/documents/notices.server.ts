import { eq } from "drizzle-orm";
import { alias } from "drizzle-orm/pg-core";
import { only, type Database } from "~db/client.server";
import { contacts } from "~db/schema/contacts";
import { documentTypes } from "~db/schema/document-types";
import { documents } from "~db/schema/documents";
import { steps } from "~db/schema/proceedings";
import { notify } from "~/features/notifications/notify.server";
import { dropReminders } from "~/features/notifications/settle.server";
import { responsibleFor } from "~/features/users/assignees.server";
import { defineSubscriber } from "~/platform/events/drain.server";
import { nameDocument } from "./views.server";

const subjects = alias(contacts, "subjects");

export async function readDocument(db: Database, documentId: string) {
  return only(
    await db
      .select({
        document: documents,
        names: documentTypes.names,
        about: subjects.name,
        responsibleId: responsibleFor(steps),
      })
      .from(documents)
      .innerJoin(documentTypes, eq(documentTypes.id, documents.typeId))
      .innerJoin(contacts, eq(contacts.id, documents.contactId))
      .innerJoin(subjects, eq(subjects.id, documents.aboutContactId))
      .leftJoin(steps, eq(steps.id, documents.stepId))
      .where(eq(documents.id, documentId)),
  );
}

const tellReviewerOfUpload = defineSubscriber({
  on: ["document.uploaded"],

  async react(tx, event) {
    const { document, names, about, responsibleId } = await readDocument(tx, event.documentId);
    await notify(tx, event, {
      rule: "documentUploaded",
      responsibleId,
      link: `/admin/documents/${document.id}`,
      describe: (language) => `${nameDocument({ names, ...document }, language)} · ${about}`,
    });
  },
});

const customerRules = {
  "document.requested": "documentRequested",
  "document.approved": "documentApproved",
  "document.rejected": "documentRejected",
} as const;

const tellCustomerOfDocument = defineSubscriber({
  on: ["document.requested", "document.approved", "document.rejected"],

  async react(tx, event) {
    const { document, names, about } = await readDocument(tx, event.documentId);
    const whose = document.aboutContactId === document.contactId ? "" : ` · ${about}`;
    await notify(tx, event, {
      rule: customerRules[event.type],
      link: document.stepId ? `/app/proceedings?step=${document.stepId}` : "/app",
      describe: (language) => nameDocument({ names, ...document }, language) + whose,
    });
  },
});

/** Nobody is reminded to send a document that has come, or that is no longer wanted. */
const dropAnsweredRequests = defineSubscriber({
  on: ["document.uploaded", "document.waived"],
  react: (tx, event) => dropReminders(tx, event, { documentId: event.documentId }),
});

export const documentNotices = [tellReviewerOfUpload, tellCustomerOfDocument, dropAnsweredRequests];
