import { and, eq, sql } from "drizzle-orm";
import { v7 as newId } from "uuid";
import { only, type Database, type Transaction } from "~db/client.server";
import { insertMany } from "~db/insert-many";
import { contacts, contactTags, identities, searchTokens } from "~db/schema/contacts";
import { arrayOf, isAnyOf, scalar, subquery } from "~db/sql";
import { defineStatement } from "~db/statement";
import type { ScoreVerdict } from "~db/vocabulary";
import type { Actor } from "~/access/actor";
import { asViewer, visibleToViewer } from "~/access/visibility.server";
import { conflict, found } from "~/platform/refusal";
import { compact, fold } from "~/platform/words";
import { inStoredOrder, type ContactDetails } from "./details.server";
import { tokensOf } from "./search/index-contact.server";
import { nameKeyOf } from "./search/terms";

export type ContactRow = typeof contacts.$inferSelect;

export const isWantedAndVisible = and(
  eq(contacts.id, sql.placeholder("contactId")),
  visibleToViewer(contacts.id),
);

const selectVisible = defineStatement((db) => db.select().from(contacts).where(isWantedAndVisible));

export async function findVisibleContact(db: Database, actor: Actor, contactId: string): Promise<ContactRow> {
  return found(await selectVisible(db, { contactId, ...asViewer(actor) }));
}

/**
 * Every command on a contact's file starts here. Commands on what hangs on the contact share the lock.
 * One that changes the contact, or who sees it, takes it alone and so waits for those.
 */
export async function lockVisibleContact(
  tx: Transaction,
  actor: Actor,
  contactId: string,
  strength: "key share" | "update" = "key share",
): Promise<ContactRow> {
  await tx.select({ id: contacts.id }).from(contacts).where(eq(contacts.id, contactId)).for(strength);
  // A statement of its own, so that it sees any change of access that the lock waited for.
  return findVisibleContact(tx, actor, contactId);
}

export function requireNotArchived(contact: ContactRow): void {
  if (contact.archivedAt) throw conflict("contacts.archived");
}

/** A file whose erasure was asked for is only kept. Nobody works on it. */
export function requireNotRestricted(contact: ContactRow): void {
  if (contact.restrictedAt) throw conflict("lifecycle.restricted");
}

export async function readDetails(db: Database, contact: ContactRow): Promise<ContactDetails> {
  return toDetails(contact, (await selectLists(db, { contactId: contact.id }))[0]);
}

type Held = Pick<typeof identities.$inferSelect, "kind" | "value" | "documentKind" | "isPrimary">;

/**
 * What `toDetails` needs beside a row of `contacts`. Asked for by contact, each comes from an index, whereas for a
 * long list of ids Postgres would read the whole table.
 */
export const detailLists = {
  held: scalar<Held[] | null>(
    subquery
      .select({
        held: sql`json_agg(json_build_object('kind', ${identities.kind}, 'value', ${identities.value},
          'documentKind', ${identities.documentKind}, 'isPrimary', ${identities.isPrimary}))`,
      })
      .from(identities)
      .where(eq(identities.contactId, contacts.id)),
  ),
  tags: arrayOf<string>(
    subquery.select({ tag: contactTags.tag }).from(contactTags).where(eq(contactTags.contactId, contacts.id)),
  ),
};

const selectLists = defineStatement((db) =>
  db
    .select(detailLists)
    .from(contacts)
    .where(eq(contacts.id, sql.placeholder("contactId"))),
);

export async function readManyDetails(db: Database, list: ContactRow[]) {
  const ids = list.map(({ id }) => id);
  const rows = await db
    .select({ id: contacts.id, ...detailLists })
    .from(contacts)
    .where(isAnyOf(contacts.id, ids));
  const byId = new Map(rows.map((row) => [row.id, row]));
  return list.map((contact) => ({ contact, details: toDetails(contact, byId.get(contact.id)) }));
}

export function toDetails(
  contact: Pick<ContactRow, OwnKey>,
  lists?: { held: Held[] | null; tags: string[] },
): ContactDetails {
  const primaryFirst = (lists?.held ?? []).toSorted(
    (one, other) => Number(other.isPrimary) - Number(one.isPrimary),
  );
  const valuesOf = (kind: "email" | "phone"): string[] =>
    inStoredOrder(primaryFirst.filter((identity) => identity.kind === kind).map(({ value }) => value));
  const document = primaryFirst.find(({ kind }) => kind === "document");

  // Over an export's rows, a spread would take longer than all the rest of this function.
  return Object.assign(ownColumns(contact), {
    emails: valuesOf("email"),
    phones: valuesOf("phone"),
    documentKind: document?.documentKind ?? null,
    documentNumber: document?.value ?? null,
    tags: lists?.tags.toSorted() ?? [],
  });
}

/** The rows of `identities` for these details. Two spellings of one value share a match key. */
export function identitiesOf({ emails, phones, documentKind, documentNumber }: ContactDetails) {
  const describe = (kind: "email" | "phone" | "document", toKey: (value: string) => string) => {
    return (value: string, index: number) => ({
      kind,
      value,
      matchKey: `${kind}:${toKey(value)}`,
      isPrimary: index === 0,
      documentKind: kind === "document" ? documentKind : null,
    });
  };
  return [
    ...emails.map(describe("email", fold)),
    ...phones.map(describe("phone", compact)),
    ...(documentNumber ? [documentNumber] : []).map(describe("document", compact)),
  ];
}

type OwnKey = keyof ContactDetails & keyof ContactRow;

/** The details that are columns of `contacts` itself: of some details, of a row, or of the table. */
export function ownColumns<Source extends Record<OwnKey, unknown>>(source: Source): Pick<Source, OwnKey> {
  const { type, firstName, lastName, birthDate, gender, address, city, nationality, language } = source;
  return { type, firstName, lastName, birthDate, gender, address, city, nationality, language };
}

export const columnsOf = (details: ContactDetails) => ({
  ...ownColumns(details),
  nameKey: nameKeyOf(details.firstName, details.lastName),
});

/** The rows that hang on a contact with these details. */
export const listsOf = (contactId: string, details: ContactDetails) => ({
  held: identitiesOf(details).map((identity) => ({ id: newId(), contactId, ...identity })),
  tags: details.tags.map((tag) => ({ contactId, tag })),
  tokens: tokensOf(contactId, details),
});

export async function replaceDetails(tx: Transaction, contactId: string, details: ContactDetails, at: Date) {
  await tx.delete(identities).where(eq(identities.contactId, contactId));
  await tx.delete(contactTags).where(eq(contactTags.contactId, contactId));
  await tx.delete(searchTokens).where(eq(searchTokens.contactId, contactId));
  const { held, tags, tokens } = listsOf(contactId, details);
  await Promise.all([
    insertMany(tx, identities, held),
    insertMany(tx, contactTags, tags),
    insertMany(tx, searchTokens, tokens),
  ]);
  return only(
    await tx
      .update(contacts)
      .set({ ...columnsOf(details), updatedAt: at })
      .where(eq(contacts.id, contactId))
      .returning(),
  );
}

export async function setScore(tx: Transaction, contactId: string, score: number, verdict: ScoreVerdict) {
  await tx.update(contacts).set({ score, verdict }).where(eq(contacts.id, contactId));
}
