/** Puts a document that came in a chat on a checklist. */
import { and, eq, inArray, or } from "drizzle-orm";
import { z } from "zod";
import { only, type Database } from "~db/client.server";
import { documents, versionFiles } from "~db/schema/documents";
import { files } from "~db/schema/files";
import { allOf } from "~db/sql";
import { defineOperation, type Context } from "~/access/operation.server";
import {
  contactIdOf,
  findVisibleChat,
  findVisibleMessage,
  lockVisibleChat,
  oneChat,
} from "~/features/chats/records.server";
import { amendMessage, rereadMessage } from "~/features/chats/write-message.server";
import { listFamily } from "~/features/contacts/family.server";
import { uploadDocument } from "~/features/documents/upload-document.server";
import { listDocumentViews, outstandingStatuses, type DocumentView } from "~/features/documents/views.server";
import { receiveUpload, type Upload } from "~/platform/files/upload.server";
import { id, optional } from "~/platform/input/fields.server";
import { found, invalidField, notFound } from "~/platform/refusal";
import { transact } from "~/platform/transact.server";

const needs = ["staff", "chats:list", "customers:list", "documents:list", "documents:upload"] as const;

/** In the contact's own file, or in a relative's: a spouse's passport is asked for in the applicant's. */
async function listOpenDocuments(context: Context, contactId: string): Promise<DocumentView[]> {
  const fileIds = [contactId, ...(await listFamily(context, { contactId })).map((relative) => relative.id)];
  const isOpen = allOf(
    inArray(documents.status, outstandingStatuses),
    or(inArray(documents.contactId, fileIds), eq(documents.aboutContactId, contactId)),
  );
  return (await listDocumentViews(context, isOpen)).filter(({ acceptsUploads }) => acceptsUploads);
}

export const listFilingPlaces = defineOperation({
  needs,
  input: oneChat,

  async run(context, { chatId }) {
    const contactId = contactIdOf(await findVisibleChat(context.db, context.actor, chatId));
    const open = await listOpenDocuments(context, contactId);
    return open.map(({ id: documentId, name, status, about }) => ({ id: documentId, name, status, about }));
  },
});

/** A file has one owner, so the checklist gets copies. */
async function copyFiles({ files: store }: Context, rows: (typeof files.$inferSelect)[]): Promise<Upload[]> {
  const copies: Upload[] = [];
  for (const { name, storageKey } of rows)
    copies.push(await receiveUpload(store, name, await store.read(storageKey)));
  return copies;
}

async function listCurrentPages(db: Database, { id: documentId, version }: DocumentView) {
  const rows = await db
    .select({ file: files })
    .from(versionFiles)
    .innerJoin(files, eq(files.id, versionFiles.fileId))
    .where(and(eq(versionFiles.documentId, documentId), eq(versionFiles.version, version ?? 0)))
    .orderBy(versionFiles.position);
  return rows.map(({ file }) => file);
}

export const fileAttachment = defineOperation({
  needs,
  input: z.object({
    messageId: id,
    documentId: optional(id).describe("The document whose next version it becomes"),
    pageOf: optional(id).describe("Instead, a document in review to whose pages it is added"),
  }),

  run: (context, { messageId, documentId, pageOf }) =>
    transact(context.db, async (tx) => {
      const inside = { ...context, db: tx };
      const { chatId } = (await findVisibleMessage(tx, context.actor, messageId)).message;
      const { chat } = await lockVisibleChat(tx, context.actor, chatId);
      const message = await rereadMessage(tx, messageId);
      const wantedId = pageOf ?? documentId;
      if (!wantedId) throw invalidField("documentId", "input.required");
      if (!message.fileId) throw notFound();

      const open = await listOpenDocuments(inside, contactIdOf(chat));
      const document = found(open.filter((each) => each.id === wantedId));
      if (message.details.filedAs?.id === document.id && document.status === "uploaded") return;

      const earlier = pageOf && document.status === "uploaded" ? await listCurrentPages(tx, document) : [];
      const attached = only(await tx.select().from(files).where(eq(files.id, message.fileId)));
      await uploadDocument(inside, {
        documentId: document.id,
        file: await copyFiles(context, [...earlier, attached]),
      });
      await amendMessage(tx, chat, message, {
        details: { filedAs: { id: document.id, name: document.name } },
      });
    }),
});
