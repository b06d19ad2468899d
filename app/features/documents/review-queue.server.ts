import { and, desc, eq, isNull, sql } from "drizzle-orm";
import { alias } from "drizzle-orm/pg-core";
import { z } from "zod";
import type { Database } from "~db/client.server";
import { contacts } from "~db/schema/contacts";
import { documents, documentVersions } from "~db/schema/documents";
import { users } from "~db/schema/users";
import type { Actor } from "~/access/actor";
import { defineOperation } from "~/access/operation.server";
import { checkingByRow } from "~/access/visibility.server";
import { findVisibleContact } from "~/features/contacts/records.server";
import { matchContacts } from "~/features/contacts/search/match-contacts.server";
import { anyText, id, optional } from "~/platform/input/fields.server";
import { pagingFields } from "~/platform/paging/fields.server";
import { paginate } from "~/platform/paging/paginate.server";
import {
  isStillWanted,
  getDocumentView,
  listPages,
  selectDocuments,
  toDocumentViews,
  type DocumentView,
} from "./views.server";

const isInQueue = and(eq(documents.status, "uploaded"), isNull(contacts.archivedAt), isStillWanted);

/** Whoever has waited longest comes first. */
export const listReviewQueue = defineOperation({
  needs: ["staff", "documents:list"],
  input: z.object({ q: optional(anyText(200)), ...pagingFields }),

  async run(context, { q, ...paging }) {
    const { db, actor } = checkingByRow(context);
    const where = and(isInQueue, q ? await matchContacts(context, q, documents.contactId) : undefined);
    const page = await paginate(db, {
      paging,
      order: { key: documents.changedAt, id: documents.id, descending: false },
      select: (within) => selectDocuments(db, actor, and(where, within)),
      placeOf: ({ document }) => [document.changedAt, document.id],
    });
    return { ...page, content: await toDocumentViews(context, page.content) };
  },
});

/** One document with all its versions, and its neighbours in the queue. */
export const getReview = defineOperation({
  needs: ["staff", "documents:list"],
  input: z.object({ documentId: id }),

  async run(context, { documentId }) {
    const { db, actor } = checkingByRow(context);
    const document = await getDocumentView(context, documentId);
    const [contact, versions, previousId, nextId] = await Promise.all([
      findVisibleContact(db, actor, document.contactId),
      listVersions(db, documentId),
      findNeighbour(db, actor, document, "previous"),
      findNeighbour(db, actor, document, "next"),
    ]);
    return { document, versions, previousId, nextId, isFrozen: contact.archivedAt !== null };
  },
});

async function findNeighbour(db: Database, actor: Actor, document: DocumentView, side: "previous" | "next") {
  const place = sql`(${documents.changedAt}, ${documents.id})`;
  const own = sql`(${document.changedAt}, ${document.id})`;
  const order = [documents.changedAt, documents.id];
  const isBeyond = side === "next" ? sql`${place} > ${own}` : sql`${place} < ${own}`;
  const [neighbour] = await selectDocuments(db, actor, and(isInQueue, isBeyond))
    .orderBy(...(side === "next" ? order : order.map(desc)))
    .limit(1);
  return neighbour?.document.id ?? null;
}

const reviewers = alias(users, "reviewers");

async function listVersions(db: Database, documentId: string) {
  const [pages, rows] = await Promise.all([
    listPages(db, [documentId]),
    db
      .select({ version: documentVersions, uploader: users.name, reviewer: reviewers.name })
      .from(documentVersions)
      .innerJoin(users, eq(users.id, documentVersions.uploadedBy))
      .leftJoin(reviewers, eq(reviewers.id, documentVersions.reviewedBy))
      .where(eq(documentVersions.documentId, documentId))
      .orderBy(desc(documentVersions.number)),
  ]);

  return rows.map(({ version: { number, uploadedAt, verdict, reason, expiresOn }, ...people }) => ({
    number,
    verdict,
    reason,
    expiresOn,
    ...people,
    uploadedAt: uploadedAt.toISOString(),
    files: pages.filter((page) => page.version === number).map(({ file }) => file),
  }));
}
