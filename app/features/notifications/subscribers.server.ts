import { eq } from "drizzle-orm";
import { only } from "~db/client.server";
import { contacts } from "~db/schema/contacts";
import { documents } from "~db/schema/documents";
import { steps } from "~db/schema/proceedings";
import { users } from "~db/schema/users";
import { can } from "~/access/actor";
import { listViewers } from "~/access/visibility.server";
import { nameDocument, selectDocuments } from "~/features/documents/views.server";
import { defineSubscriber } from "~/platform/events/drain.server";
import { notify } from "./notify.server";

const tellReviewerOfUpload = defineSubscriber({
  on: ["document.uploaded"],

  async react(tx, event) {
    const isThisOne = eq(documents.id, event.documentId);
    const { document, type, about } = only(await selectDocuments(tx, isThisOne));
    const inCharge = only(
      await tx
        .select({ ofStep: steps.assignedTo, ofContact: contacts.assignedTo })
        .from(documents)
        .innerJoin(contacts, eq(contacts.id, documents.contactId))
        .leftJoin(steps, eq(steps.id, documents.stepId))
        .where(isThisOne),
    );
    const reviewers = (await listViewers(tx, event.contactId)).filter((each) =>
      can(each, "documents:approve"),
    );
    const responsible = reviewers.filter(({ userId }) => userId === (inCharge.ofStep ?? inCharge.ofContact));

    await notify(tx, event, {
      rule: "documentUploaded",
      recipients: responsible.length > 0 ? responsible : reviewers,
      link: `/admin/documents/${document.id}`,
      word: (t, language) => ({
        title: t("documentUploaded"),
        description: `${nameDocument({ ...type, ...document }, language)} · ${about.name}`,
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
    const { document, type } = only(await selectDocuments(tx, eq(documents.id, event.documentId)));
    const rule = customerNews[event.type];
    await notify(tx, event, {
      rule,
      recipients: await listViewers(tx, event.contactId, eq(users.kind, "portal")),
      link: document.stepId ? `/app/proceedings?step=${document.stepId}` : "/app",
      word: (t, language) => ({
        title: t(rule),
        description: nameDocument({ ...type, ...document }, language),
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
