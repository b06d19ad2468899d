import { and, desc, eq, inArray, min, sql, type SQL } from "drizzle-orm";
import { alias } from "drizzle-orm/pg-core";
import { only } from "~db/client.server";
import { contacts } from "~db/schema/contacts";
import { contracts, instalments } from "~db/schema/contracts";
import { documentTypes } from "~db/schema/document-types";
import { documents } from "~db/schema/documents";
import { proceedings, steps } from "~db/schema/proceedings";
import { users } from "~db/schema/users";
import { can, type Need } from "~/access/actor";
import { today, type Visit } from "~/access/operation.server";
import { findAddressee } from "~/features/contacts/addressee.server";
import { isUnpaid, paidOnInstalment } from "~/features/contracts/records.server";
import { isStillWanted, nameDocument } from "~/features/documents/views.server";
import { getUser } from "~/features/users/records.server";
import type { Language } from "~/i18n/languages";
import { formatMoney } from "~/platform/money";
import type { Variables } from "./variables";

const about = alias(contacts, "about");

/** Some of a file's documents that are still wanted, each named with whose it is when it is a relative's. */
export async function nameDocuments({ db, language }: Visit, where: SQL | undefined) {
  const rows = await db
    .select({ document: documents, names: documentTypes.names, aboutName: about.name })
    .from(documents)
    .innerJoin(documentTypes, eq(documentTypes.id, documents.typeId))
    .innerJoin(about, eq(about.id, documents.aboutContactId))
    .leftJoin(steps, eq(steps.id, documents.stepId))
    .leftJoin(proceedings, eq(proceedings.id, steps.proceedingId))
    .where(and(where, isStillWanted, sql`${steps.status} is distinct from 'pending'`))
    .orderBy(
      sql`${documents.aboutContactId} <> ${documents.contactId}`,
      documents.aboutContactId,
      documents.id,
    );

  return rows.map(({ document, names, aboutName }) => {
    const whose = document.aboutContactId === document.contactId ? "" : ` (${aboutName})`;
    const { id, status, version } = document;
    return { id, status, version, name: nameDocument({ names, ...document }, language) + whose };
  });
}

function listOpenProceedings({ db }: Visit, contactId: string) {
  const { id, name, number } = proceedings;
  return db
    .selectDistinctOn([number], {
      id,
      name,
      number,
      step: { id: steps.id, name: steps.name, dueOn: steps.dueOn },
    })
    .from(proceedings)
    .leftJoin(steps, and(eq(steps.proceedingId, id), eq(steps.status, "active")))
    .where(and(eq(proceedings.contactId, contactId), eq(proceedings.status, "open")))
    .orderBy(desc(number), steps.position);
}

async function listBalances(visit: Visit, contactId: string) {
  const rows = await visit.db
    .select({
      currency: contracts.currency,
      owed: sql`sum(${instalments.amount} - ${paidOnInstalment})`.mapWith(BigInt),
      nextDueOn: min(instalments.dueOn),
    })
    .from(instalments)
    .innerJoin(contracts, eq(contracts.id, instalments.contractId))
    .where(and(eq(contracts.contactId, contactId), eq(contracts.status, "accepted"), isUnpaid))
    .groupBy(contracts.currency)
    .orderBy(contracts.currency);
  return rows.map(({ currency, owed, nextDueOn }) => ({
    owed: formatMoney(owed, currency, visit.firm.locale),
    nextDueOn,
    isOverdue: nextDueOn !== null && nextDueOn < today(visit),
  }));
}

/** Where a contact's case stands. The caller has found the contact visible. A part that the actor may not list is null. */
export async function readCase(visit: Visit, contactId: string) {
  const may = (need: Need): boolean => !visit.actor || can(visit.actor, need);
  const isMissing = and(
    eq(documents.contactId, contactId),
    inArray(documents.status, ["requested", "rejected"]),
  );
  const [open, missing, balances] = await Promise.all([
    may("proceedings:list") ? listOpenProceedings(visit, contactId) : null,
    may("documents:list") ? nameDocuments(visit, isMissing) : null,
    may("contracts:list") ? listBalances(visit, contactId) : null,
  ]);
  return { proceedings: open, missing, balances };
}

export const inOneList = (items: string[], language: Language): string =>
  new Intl.ListFormat(language).format(items);

/** In the contact's language. The adviser is whoever is writing, or else the contact's own. */
export async function readVariables(visit: Visit, contactId: string) {
  const { db, firm, settings, actor } = visit;
  const { name, firstName, language } = await findAddressee(db, firm, contactId);
  const { proceedings: open, missing, balances } = await readCase({ ...visit, language }, contactId);
  const { owner } = only(
    await db
      .select({ owner: users.name })
      .from(contacts)
      .leftJoin(users, eq(users.id, contacts.assignedTo))
      .where(eq(contacts.id, contactId)),
  );

  const [proceeding] = open ?? [];
  const variables: Variables = {
    "customer.firstName": firstName,
    "customer.name": name,
    "proceeding.name": proceeding?.name ?? "",
    "proceeding.number": proceeding?.number.toString() ?? "",
    "proceeding.step": proceeding?.step?.name ?? "",
    documents: inOneList(missing?.map((each) => each.name) ?? [], language),
    balance: inOneList(balances?.map(({ owed }) => owed) ?? [], language),
    adviser: (actor ? (await getUser(db, actor.userId)).name : owner) ?? firm.companyName,
    "firm.name": firm.companyName,
    link: `${settings.appUrl}/app`,
  };
  return { variables, language };
}
