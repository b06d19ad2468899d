/** These two hold every detail of a contact, under headers that an import reads back. */
import { and, eq, sql, type SQL } from "drizzle-orm";
import { contacts } from "~db/schema/contacts";
import { users } from "~db/schema/users";
import { inIso, subquery } from "~db/sql";
import { defineFilling } from "~db/statement";
import { authorize, can } from "~/access/actor";
import { defineOperation, type Context, type ResultOf } from "~/access/operation.server";
import { matchAnswers } from "~/features/answers/filter.server";
import { describeDetail } from "~/features/contacts/describe-detail.server";
import type { ContactDetails } from "~/features/contacts/details.server";
import { matchFilters } from "~/features/contacts/list-contacts.server";
import { sortKeys, type Listing } from "~/features/contacts/page-contacts.server";
import { loadSources, loadStages, stageOf } from "~/features/contacts/pipeline.server";
import { detailLists, ownColumns, toDetails } from "~/features/contacts/records.server";
import { listContactsByAnswers } from "~/features/leads/list-by-answers.server";
import { listLeads, matchLeads } from "~/features/leads/list-leads.server";
import { mapPage, selectWindow, toPage } from "~/platform/paging/paginate.server";
import { defineExport, type Columns, type Wording } from "./define-export.server";

const batchSize = 1000;

const fillInFull = defineFilling((page) => {
  const { id, nameKey, scoreKey, stageId, sourceId, lostReason, score, verdict } = contacts;
  return subquery
    .select({
      ...ownColumns(contacts),
      ...detailLists,
      ...{ id, nameKey, scoreKey, stageId, sourceId, lostReason, score, verdict },
      createdAt: inIso(contacts.createdAt),
      campaign: sql<string | null>`${contacts.utm} ->> 'campaign'`,
      owner: users.name,
    })
    .from(contacts)
    .innerJoin(page.rows, eq(page.id, contacts.id))
    .leftJoin(users, eq(users.id, contacts.assignedTo))
    .orderBy(page.place);
});

async function pageInFull({ db }: Context, where: SQL | undefined, { sort, ...asked }: Listing) {
  const sortKey = sortKeys[sort.name];
  const paging = { ...asked, size: batchSize };
  const select = (within?: SQL) => db.select({ id: contacts.id }).from(contacts).where(and(where, within));
  const order = { key: contacts[sortKey], id: contacts.id, descending: sort.descending };
  const rows = await fillInFull(db, selectWindow({ paging, order, select }), { keepsPlan: false });
  const page = await toPage(db, rows, { paging, placeOf: (row) => [row[sortKey], row.id], counted: select });
  return mapPage(page, (contact) => ({ contact, details: toDetails(contact, contact) }));
}

const listContactsInFull = defineOperation({
  needs: "customers:list",
  input: listContactsByAnswers.input,
  run: async (context, input) =>
    pageInFull(context, and(await matchFilters(context, input), await matchAnswers(context, input)), input),
});

const listLeadsInFull = defineOperation({
  needs: "customers:list",
  input: listLeads.input,

  async run(context, input) {
    if (input.sort.name === "score") authorize(context.actor, "answers:list");
    const [stages, sources] = await Promise.all([loadStages(context), loadSources(context)]);
    return mapPage(
      await pageInFull(context, await matchLeads(context, stages, input), input),
      ({ contact, details }) => ({
        contact,
        details,
        stage: stageOf(stages, contact.stageId)?.name,
        source: sources.find(({ id }) => id === contact.sourceId)?.name,
      }),
    );
  },
});

type ContactInFull = ResultOf<typeof pageInFull>["content"][number];

function contactColumns({ language, moment }: Wording): Columns<ContactInFull> {
  function named(
    field: keyof Pick<ContactDetails, "type" | "documentKind" | "gender" | "nationality" | "language">,
  ) {
    // Looking a text up takes longer than all the rest of a row.
    const names = new Map<string | null, string | null>([[null, null]]);
    return ({ details: { [field]: code } }: ContactInFull) => {
      if (!names.has(code)) names.set(code, describeDetail(field, code, language));
      return names.get(code);
    };
  }

  return {
    firstName: ({ details }) => details.firstName,
    lastName: ({ details }) => details.lastName,
    type: named("type"),
    email: ({ details }) => details.emails[0],
    phone: ({ details }) => details.phones[0],
    otherEmails: ({ details }) => details.emails.slice(1).join(", "),
    otherPhones: ({ details }) => details.phones.slice(1).join(", "),
    documentKind: named("documentKind"),
    documentNumber: ({ details }) => details.documentNumber,
    birthDate: ({ details }) => details.birthDate,
    gender: named("gender"),
    address: ({ details }) => details.address,
    city: ({ details }) => details.city,
    nationality: named("nationality"),
    language: named("language"),
    tags: ({ details }) => details.tags.join(", "),
    assignee: ({ contact }) => contact.owner,
    created: ({ contact }) => moment(contact.createdAt),
  };
}

export const exportContacts = defineExport({
  title: "customers",
  list: listContactsByAnswers,
  readPage: listContactsInFull,
  contactIdOf: ({ contact }) => contact.id,
  columns: contactColumns,
});

export const exportLeads = defineExport({
  title: "leads",
  list: listLeads,
  readPage: listLeadsInFull,
  contactIdOf: ({ contact }) => contact.id,
  columns: (wording) => ({
    ...contactColumns(wording),
    stage: ({ stage }) => stage,
    lostReason: ({ contact }) => contact.lostReason,
    source: ({ source }) => source,
    campaign: ({ contact }) => contact.campaign,
    ...(can(wording.actor, "answers:list") && {
      score: ({ contact }) => contact.score,
      verdict: ({ contact }) => contact.verdict && wording.t(`verdicts.${contact.verdict}`),
    }),
  }),
});
