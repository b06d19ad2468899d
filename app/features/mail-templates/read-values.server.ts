/** The values of a mail's variables. Each speaks of what the occasion names, or else of what comes next in the file. */
import { and, desc, eq, gt, inArray, isNotNull, isNull, sql, type SQL } from "drizzle-orm";
import type { AnyPgColumn } from "drizzle-orm/pg-core";
import { only } from "~db/client.server";
import { contacts } from "~db/schema/contacts";
import { contracts, instalments } from "~db/schema/contracts";
import { documentTypes } from "~db/schema/document-types";
import { documents, documentVersions } from "~db/schema/documents";
import { meetings } from "~db/schema/meetings";
import { proceedings, steps } from "~db/schema/proceedings";
import type { Occasion } from "~db/workflow-definition";
import { can, type Need } from "~/access/actor";
import type { Visit } from "~/access/operation.server";
import { findAddressee } from "~/features/contacts/addressee.server";
import { readDetails, type ContactRow } from "~/features/contacts/records.server";
import { wordingOf } from "~/features/contracts/papers/wording.server";
import { isUnpaid, paidOnInstalment, readParts } from "~/features/contracts/records.server";
import { wordContract, wordParties } from "~/features/contracts/texts/variables.server";
import { joinsCurrentVersion, nameDocument } from "~/features/documents/views.server";
import { inOneList, readCase } from "~/features/inbox/case.server";
import { wordSpan } from "~/features/meetings/wording";
import { getUser } from "~/features/users/records.server";
import { localeFor } from "~/i18n/languages";
import { dayIn, type Day } from "~/platform/days";
import { variableGroups, type Group, type VariableName } from "./variables";

type Values = Partial<Record<VariableName, string | null>>;

/** `visit.language` is that of the mail. */
type Reader = (visit: Visit, contactId: string, about: Occasion) => Promise<Values>;

const named = (column: AnyPgColumn, id: Occasion[string] | undefined): SQL | undefined =>
  id ? eq(column, id) : undefined;

const longDay = ({ firm, language }: Visit, day: Day | null | undefined): string | null =>
  day ? wordingOf(firm, { language, currency: firm.currency }).longDay(day) : null;

/** A lead who gave WhatsApp no name is listed under their phone. */
export const wordNames = ({
  name,
  firstName,
  lastName,
}: Pick<ContactRow, "name" | "firstName" | "lastName">) =>
  /\p{L}/u.test(name)
    ? { "customer.firstName": firstName, "customer.name": [firstName, lastName].filter(Boolean).join(" ") }
    : { "customer.firstName": "", "customer.name": "" };

const readParties: Reader = async ({ db, firm, actor, language, settings }, contactId) => {
  const contact = only(await db.select().from(contacts).where(eq(contacts.id, contactId)));
  const adviserId = contact.assignedTo ?? actor?.userId;
  return {
    ...wordParties(firm, language, await readDetails(db, contact)),
    ...wordNames(contact),
    adviser: adviserId ? (await getUser(db, adviserId)).name : firm.companyName,
    link: `${settings.appUrl}/app`,
  };
};

const readProceeding: Reader = async (visit, contactId, about) => {
  const [row] = await visit.db
    .select()
    .from(proceedings)
    .leftJoin(
      steps,
      and(
        eq(steps.proceedingId, proceedings.id),
        named(steps.id, about.stepId) ?? eq(steps.status, "active"),
      ),
    )
    .where(
      and(
        eq(proceedings.contactId, contactId),
        named(proceedings.id, about.proceedingId) ?? eq(proceedings.status, "open"),
      ),
    )
    .orderBy(desc(proceedings.number), steps.position)
    .limit(1);
  return {
    "proceeding.name": row?.proceedings.name,
    "proceeding.number": row?.proceedings.number.toString(),
    "proceeding.step": row?.steps?.name,
    "proceeding.stepDueOn": longDay(visit, row?.steps?.dueOn),
  };
};

const readWhatIsOwed: Reader = async (visit, contactId) => {
  const { missing, balances } = await readCase(visit, contactId);
  return {
    documents: inOneList(missing?.map(({ name }) => name) ?? [], visit.language),
    balance: inOneList(balances?.map(({ owed }) => owed) ?? [], visit.language),
  };
};

const readDocument: Reader = async (visit, contactId, about) => {
  const expiresNext = and(eq(documents.status, "approved"), isNotNull(documentVersions.expiresOn));
  const [row] = await visit.db
    .select({
      document: documents,
      names: documentTypes.names,
      expiresOn: documentVersions.expiresOn,
      whose: contacts.name,
    })
    .from(documents)
    .innerJoin(documentTypes, eq(documentTypes.id, documents.typeId))
    .innerJoin(contacts, eq(contacts.id, documents.aboutContactId))
    .leftJoin(documentVersions, joinsCurrentVersion)
    .where(and(eq(documents.contactId, contactId), named(documents.id, about.documentId) ?? expiresNext))
    .orderBy(documentVersions.expiresOn)
    .limit(1);
  if (!row) return {};

  const name = nameDocument({ ...row.document, names: row.names }, visit.language);
  return {
    "document.name": row.document.aboutContactId === contactId ? name : `${name} (${row.whose})`,
    "document.expiresOn": longDay(visit, row.expiresOn),
  };
};

const readContract: Reader = async ({ db, firm, language }, contactId, about) => {
  const isInForce = inArray(contracts.status, ["sent", "accepted", "completed"]);
  const [contract] = await db
    .select()
    .from(contracts)
    .where(and(eq(contracts.contactId, contactId), named(contracts.id, about.contractId) ?? isInForce))
    .orderBy(desc(contracts.number))
    .limit(1);
  if (!contract) return {};

  const day = dayIn(firm.timeZone, contract.sentAt ?? contract.createdAt);
  return wordContract(firm, { ...contract, language }, await readParts(db, contract), day);
};

const readInstalment: Reader = async (visit, contactId, about) => {
  const [row] = await visit.db
    .select({
      owed: sql`${instalments.amount} - ${paidOnInstalment}`.mapWith(BigInt),
      dueOn: instalments.dueOn,
      currency: contracts.currency,
    })
    .from(instalments)
    .innerJoin(contracts, eq(contracts.id, instalments.contractId))
    .where(
      and(
        eq(contracts.contactId, contactId),
        eq(contracts.status, "accepted"),
        isUnpaid,
        named(instalments.id, about.instalmentId) ?? named(contracts.id, about.contractId),
      ),
    )
    .orderBy(instalments.dueOn)
    .limit(1);
  if (!row) return {};

  const { money } = wordingOf(visit.firm, { language: visit.language, currency: row.currency });
  return { "instalment.amount": money(row.owed), "instalment.dueOn": longDay(visit, row.dueOn) };
};

const readMeeting: Reader = async ({ db, firm, language, now }, contactId, about) => {
  const isToCome = and(gt(meetings.startsAt, now()), isNull(meetings.cancelledAt));
  const [meeting] = await db
    .select()
    .from(meetings)
    .where(and(eq(meetings.contactId, contactId), named(meetings.id, about.meetingId) ?? isToCome))
    .orderBy(meetings.startsAt)
    .limit(1);
  if (!meeting) return {};

  const timeZone =
    meeting.contactTimeZone ?? (await findAddressee(db, firm, contactId)).timeZone ?? firm.timeZone;
  const when = wordSpan({ locale: localeFor(language, firm.locale), timeZone }, meeting);
  return { "meeting.title": meeting.title, "meeting.when": when };
};

const sources: { group: Group; needs: Need; read: Reader }[] = [
  { group: "parties", needs: "staff", read: readParties },
  { group: "proceeding", needs: "proceedings:list", read: readProceeding },
  { group: "case", needs: "staff", read: readWhatIsOwed },
  { group: "document", needs: "documents:list", read: readDocument },
  { group: "contract", needs: "contracts:list", read: readContract },
  { group: "instalment", needs: "contracts:list", read: readInstalment },
  { group: "meeting", needs: "meetings:list", read: readMeeting },
];

/** Reads only what those names need, and nothing that the actor may not list. The caller has found the contact visible. */
export async function readValues(visit: Visit, contactId: string, names: string[], about: Occasion = {}) {
  const values: Values = {};
  for (const { group, needs, read } of sources) {
    const isUsed = variableGroups[group].some((name) => names.includes(name));
    if (isUsed && (!visit.actor || can(visit.actor, needs)))
      Object.assign(values, await read(visit, contactId, about));
  }
  return values;
}
