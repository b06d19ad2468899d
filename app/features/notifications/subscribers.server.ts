import { eq } from "drizzle-orm";
import { alias } from "drizzle-orm/pg-core";
import { only, type Database } from "~db/client.server";
import { contacts } from "~db/schema/contacts";
import { documentTypes } from "~db/schema/document-types";
import { documents } from "~db/schema/documents";
import { steps } from "~db/schema/proceedings";
import { users } from "~db/schema/users";
import { can } from "~/access/actor";
import { listViewers } from "~/access/visibility.server";
import { nameDocument } from "~/features/documents/views.server";
import { responsibleFor } from "~/features/users/assignees.server";
import { defineSubscriber } from "~/platform/events/drain.server";
import { notify } from "./notify.server";

const subjects = alias(contacts, "subjects");

async function readDocument(db: Database, documentId: string) {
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
    const reviewers = (await listViewers(tx, event.contactId)).filter((each) =>
      can(each, "documents:approve"),
    );
    const responsible = reviewers.filter(({ userId }) => userId === responsibleId);

    await notify(tx, event, {
      rule: "documentUploaded",
      recipients: responsible.length > 0 ? responsible : reviewers,
      link: `/admin/documents/${document.id}`,
      word: (t, language) => ({
        title: t("documentUploaded"),
        description: `${nameDocument({ names, ...document }, language)} · ${about}`,
      }),
    });
  },
});

const customerNews = {
  "document.requested": "documentRequested",
  "document.approved": "documentApproved",
  "document.rejected": "documentRejected",
} as const;

const tellCustomerOfDocument = defineSubscriber({
  on: ["document.requested", "document.approved", "document.rejected"],

  async react(tx, event) {
    const { document, names } = await readDocument(tx, event.documentId);
    const rule = customerNews[event.type];
    await notify(tx, event, {
      rule,
      recipients: await listViewers(tx, event.contactId, eq(users.kind, "portal")),
      link: document.stepId ? `/app/proceedings?step=${document.stepId}` : "/app",
      word: (t, language) => ({
        title: t(rule),
        description: nameDocument({ names, ...document }, language),
      }),
    });
  },
});

const tellNewOwner = defineSubscriber({
  on: ["contact.assigned"],

  async react(tx, event) {
    const { name } = only(await tx.select().from(contacts).where(eq(contacts.id, event.contactId)));
    const viewers = await listViewers(tx, event.contactId, eq(users.id, event.userId));
    await notify(tx, event, {
      rule: "contactAssigned",
      recipients: viewers.filter((viewer) => can(viewer, "customers:list")),
      link: `/admin/customers/${event.contactId}`,
      word: (t) => ({ title: t("contactAssigned"), description: name }),
    });
  },
});

export const notificationSubscribers = [tellReviewerOfUpload, tellCustomerOfDocument, tellNewOwner];
