import { randomUUID } from "node:crypto";
import { identities } from "~db/schema/contacts";
import { addToTimeline } from "~/workspace/mailbox/contacts.server";
import { attachmentsOf } from "~/workspace/mailbox/records.server";
import { saveDraft } from "~/workspace/mailbox/writing/write.server";
import { aMail, aTextFile, opened } from "../../support/mailbox";
import { aStaffMember, db } from "../../support/people";
import { answers, itsStaff, ok, staff } from "../answers";

export async function prepare({ actors: { owner }, ids: { contactId } }) {
  const address = "escribe@example.org";
  await db
    .insert(identities)
    .values({ contactId, kind: "email", value: address, matchKey: `email:${address}`, isPrimary: false });
  const mailboxMailId = await aMail(owner, { from: { name: "Lucía", address }, html: "<p>Lucía</p>" });
  await addToTimeline(owner, { id: mailboxMailId, contactId });
  const draftId = randomUUID();
  await saveDraft(owner, { draftId, files: [await aTextFile(owner, "a.txt", "Lucía")] });
  await aStaffMember({ email: "colega@example.org" });
  return {
    mailboxMailId,
    filedMailId: (await opened(owner, mailboxMailId)).contacts[0].filedMailId,
    attachmentId: (await attachmentsOf(db, draftId))[0].id,
    newDraftId: randomUUID(),
  };
}

const itsOwner = answers(404, { owner: ok, customer: 403, lead: 403 });
const staffGet = (status) => answers(status, { customer: 403, lead: 403 });
const id = ":mailboxMailId";
const filed = "/admin/customers/:contactId/filed-mail/:filedMailId";

export const pages = {
  "/apps/mailbox": staff,
  "/apps/mailbox?mailId=:mailboxMailId": staff,
  "/apps/mailbox/compose": staff,
  "/apps/mailbox/compose?as=forward&mailId=:mailboxMailId": itsOwner,
  "/apps/mailbox/settings": staff,
  "/apps/mailbox/body/:mailboxMailId": itsOwner,
  [filed]: itsStaff,
};

export const forms = {
  "/apps/mailbox": {
    markMails: [staff, { ids: id, starred: "true" }],
    deleteMail: [staff, { id }],
    labelMail: [staff, { id }],
    emptyFolder: [staff, { folder: "trash" }],
    sendAgain: [staff, { id }],
    addToTimeline: [
      { ...itsOwner, clerk: 403 },
      { id, contactId: ":contactId" },
    ],
    fetchNow: [staffGet(409)],
    addLabel: [staff, { title: "Visas" }],
    renameLabel: [staff, { id, title: "Visas" }],
    removeLabel: [staff, { id }],
  },
  "/apps/mailbox/compose": {
    saveDraft: [staff, { draftId: ":newDraftId" }],
    sendDraft: [staff, { draftId: ":newDraftId", to: "colega@example.org" }],
  },
  "/apps/mailbox/settings": {
    changeSettings: [staff, { messageLayout: "none" }],
    connectAccount: [staffGet(422)],
    disconnectAccount: [staff],
  },
  [filed]: { unfileMail: [itsStaff] },
};

// A row's body is flat, so the calls that want an envelope stop at it.
export const calls = {
  "GET /api/apps/mailbox/settings": [staff],
  "PATCH /api/apps/mailbox/settings": [staffGet(422)],
  "GET /api/apps/mailbox/folders": [staff],
  "GET /api/apps/mailbox/filters": [staff],
  "GET /api/apps/mailbox/labels": [staff],
  "POST /api/apps/mailbox/label": [staffGet(422)],
  "PATCH /api/apps/mailbox/label": [staffGet(422)],
  "DELETE /api/apps/mailbox/label": [staff, { id }],
  "GET /api/apps/mailbox/mails": [staff],
  "GET /api/apps/mailbox/mail": [staffGet(422)],
  "PATCH /api/apps/mailbox/mail": [staffGet(422)],
  "GET /api/apps/mailbox/attachments/:attachmentId": [itsOwner],
};
