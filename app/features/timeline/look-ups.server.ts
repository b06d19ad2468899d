import { and, eq, exists, inArray, sql } from "drizzle-orm";
import type { AnyPgColumn } from "drizzle-orm/pg-core";
import type { Translations } from "~db/columns";
import { groups, roles } from "~db/schema/access";
import { campaigns } from "~db/schema/campaigns";
import { contactNotes, contacts } from "~db/schema/contacts";
import { contracts, contractTemplates, instalments } from "~db/schema/contracts";
import { documentTypes } from "~db/schema/document-types";
import { documents } from "~db/schema/documents";
import { events } from "~db/schema/events";
import { filedMails } from "~db/schema/filed-mails";
import { files } from "~db/schema/files";
import { imports } from "~db/schema/imports";
import { inquiries } from "~db/schema/inquiries";
import { leadSources, leadStages } from "~db/schema/leads";
import { mailTemplates } from "~db/schema/mail-templates";
import { mails } from "~db/schema/mails";
import { meetings } from "~db/schema/meetings";
import { contactModules } from "~db/schema/modules";
import { payments } from "~db/schema/payments";
import { deadlines, proceedings, steps } from "~db/schema/proceedings";
import { productCategories, products } from "~db/schema/products";
import { formCategories, optionLists, questions } from "~db/schema/questions";
import { ratingGroups } from "~db/schema/rating";
import { tasks } from "~db/schema/tasks";
import { templates } from "~db/schema/templates";
import { users } from "~db/schema/users";
import { watches } from "~db/schema/watches";
import { workflows } from "~db/schema/workflows";
import { subquery } from "~db/sql";
import { can } from "~/access/actor";
import type { Context } from "~/access/operation.server";
import { visibleTo } from "~/access/visibility.server";
import { nameDocument, selectDocuments } from "~/features/documents/views.server";
import { inquiryVisibleTo } from "~/features/leads/inquiry-reach.server";
import { nameRole } from "~/features/team/role-names.server";
import { localize } from "~/i18n/languages";
import { translators } from "~/i18n/translate.server";
import { formatMoney } from "~/platform/money";
import { inOneLine } from "~/platform/one-line";

/** Something that an event names by its id, as it is called now. */
export interface Mention {
  id: string;
  name: string;
  /** A line under the sentence. */
  detail?: string;
  link?: string;
  authorId?: string;
}

type LookUp = (context: Context, ids: string[]) => Promise<Mention[]>;

const lookUpUsers: LookUp = ({ db }, ids) =>
  db.select({ id: users.id, name: users.name }).from(users).where(inArray(users.id, ids));

const lookUpTranslated =
  (
    id: AnyPgColumn<{ data: string; notNull: true }>,
    names: AnyPgColumn<{ data: Translations; notNull: true }>,
  ): LookUp =>
  async ({ db, language }, ids) => {
    const rows = await db.select({ id, names }).from(id.table).where(inArray(id, ids));
    return rows.map((row) => ({ id: row.id, name: localize(row.names, language) }));
  };

/** By the key in an event's data. A sentence gets `userId` as `{{user}}`, and so on. */
export const lookUps: Record<string, LookUp> = {
  userId: lookUpUsers,
  colleagueId: lookUpUsers,

  async roleId({ db, language }, ids) {
    const rows = await db.select().from(roles).where(inArray(roles.id, ids));
    return rows.map((role) => ({ id: role.id, name: nameRole(role, language) }));
  },

  fileId: ({ db }, ids) =>
    db.select({ id: files.id, name: files.name }).from(files).where(inArray(files.id, ids)),

  async mailId({ db, language }, ids) {
    const { id, contactId, toAddress, subject, status } = mails;
    const told = subquery
      .select()
      .from(events)
      .where(
        and(
          eq(events.contactId, contactId),
          eq(events.type, "contact.mailed"),
          sql`${events.data} ->> 'mailId' = ${id}::text`,
        ),
      );
    const rows = await db
      .select({ id, contactId, toAddress, subject, status, isOnTimeline: exists(told).mapWith(Boolean) })
      .from(mails)
      .where(inArray(id, ids));
    return rows.map((mail) => ({
      id: mail.id,
      name: mail.toAddress,
      ...(mail.isOnTimeline && {
        detail: inOneLine(mail.subject, translators[language].t(`firm:mailStatuses.${mail.status}`)),
        link: `/admin/customers/${mail.contactId}/mail/${mail.id}`,
      }),
    }));
  },

  async filedMailId({ db }, ids) {
    const { id, contactId, from, subject } = filedMails;
    const rows = await db.select({ id, contactId, from, subject }).from(filedMails).where(inArray(id, ids));
    return rows.map((mail) => ({
      id: mail.id,
      name: mail.subject,
      detail: inOneLine(mail.subject, mail.from),
      link: `/admin/customers/${mail.contactId}/filed-mail/${mail.id}`,
    }));
  },

  templateId: ({ db }, ids) => db.select().from(templates).where(inArray(templates.id, ids)),

  typeId: lookUpTranslated(documentTypes.id, documentTypes.names),
  listId: lookUpTranslated(optionLists.id, optionLists.names),
  categoryId: lookUpTranslated(formCategories.id, formCategories.names),
  questionId: lookUpTranslated(questions.id, questions.labels),
  moduleId: lookUpTranslated(contactModules.id, contactModules.names),
  stageId: lookUpTranslated(leadStages.id, leadStages.names),
  sourceId: lookUpTranslated(leadSources.id, leadSources.names),

  async inquiryId({ db, actor }, ids) {
    if (!can(actor, "inquiries:list")) return [];
    const rows = await db
      .select()
      .from(inquiries)
      .where(and(inArray(inquiries.id, ids), inquiryVisibleTo(actor)));
    return rows.map(({ id, firstName, lastName }) => ({
      id,
      name: [firstName, lastName].filter(Boolean).join(" "),
      link: `/admin/lead-inquiries/${id}`,
    }));
  },

  async ratingGroupId({ db, language }, ids) {
    const rows = await db.select().from(ratingGroups).where(inArray(ratingGroups.id, ids));
    return rows.map(({ id, name, translations }) => ({ id, name: translations[language] ?? name }));
  },

  productId: lookUpTranslated(products.id, products.names),
  productCategoryId: lookUpTranslated(productCategories.id, productCategories.names),

  contractTemplateId: ({ db }, ids) =>
    db
      .select({ id: contractTemplates.id, name: contractTemplates.name })
      .from(contractTemplates)
      .where(inArray(contractTemplates.id, ids)),

  async contractId({ db }, ids) {
    const rows = await db
      .select({ id: contracts.id, number: contracts.number })
      .from(contracts)
      .where(inArray(contracts.id, ids));
    return rows.map(({ id, number }) => ({ id, name: `#${number}`, link: `/admin/contracts/${id}` }));
  },

  async paymentId({ db, actor, firm }, ids) {
    if (!can(actor, "contracts:list")) return [];
    const rows = await db
      .select({ id: payments.id, amount: payments.amount, currency: contracts.currency })
      .from(payments)
      .innerJoin(instalments, eq(instalments.id, payments.instalmentId))
      .innerJoin(contracts, eq(contracts.id, instalments.contractId))
      .where(and(inArray(payments.id, ids), visibleTo(actor, contracts.contactId)));
    return rows.map(({ id, amount, currency }) => ({
      id,
      name: formatMoney(amount < 0n ? -amount : amount, currency, firm.locale),
    }));
  },

  async taskId({ db }, ids) {
    const rows = await db.select().from(tasks).where(inArray(tasks.id, ids));
    return rows.map(({ id, title }) => ({ id, name: title, link: `/admin/tasks/${id}` }));
  },

  async meetingId({ db }, ids) {
    const rows = await db.select().from(meetings).where(inArray(meetings.id, ids));
    return rows.map(({ id, title }) => ({ id, name: title, link: `/admin/meetings/${id}` }));
  },

  deadlineId: ({ db }, ids) => db.select().from(deadlines).where(inArray(deadlines.id, ids)),

  importId: ({ db }, ids) =>
    db.select({ id: imports.id, name: imports.fileName }).from(imports).where(inArray(imports.id, ids)),

  mailTemplateId: lookUpTranslated(mailTemplates.id, mailTemplates.names),
  workflowId: lookUpTranslated(workflows.id, workflows.names),
  campaignId: ({ db }, ids) => db.select().from(campaigns).where(inArray(campaigns.id, ids)),
  watchId: ({ db }, ids) => db.select().from(watches).where(inArray(watches.id, ids)),

  groupId: ({ db }, ids) => db.select().from(groups).where(inArray(groups.id, ids)),

  stepId: ({ db }, ids) =>
    db.select({ id: steps.id, name: steps.name }).from(steps).where(inArray(steps.id, ids)),

  noteId: ({ db }, ids) =>
    db
      .select({ id: contactNotes.id, name: contactNotes.body, authorId: contactNotes.authorId })
      .from(contactNotes)
      .where(inArray(contactNotes.id, ids)),

  relativeId: ({ db, actor }, ids) =>
    db
      .select({ id: contacts.id, name: contacts.name })
      .from(contacts)
      .where(and(inArray(contacts.id, ids), visibleTo(actor, contacts.id))),

  async proceedingId({ db }, ids) {
    const rows = await db.select().from(proceedings).where(inArray(proceedings.id, ids));
    return rows.map(({ id, name, number }) => ({
      id,
      name: `${name} #${number}`,
      link: `/admin/proceedings/${id}/steps`,
    }));
  },

  async documentId({ db, actor, language }, ids) {
    const rows = await selectDocuments(db, actor, inArray(documents.id, ids));
    return rows.map(({ document, type, about }) => {
      const name = nameDocument({ ...document, names: type.names }, language);
      const isOwn = about.id === document.contactId;
      return {
        id: document.id,
        name: isOwn ? name : `${name} (${about.name})`,
        link: `/admin/documents/${document.id}`,
      };
    });
  },
};
