/** The list behind each of a campaign's figures. */
import { and, eq, isNotNull, isNull, sql, type SQL } from "drizzle-orm";
import type { AnyPgColumn } from "drizzle-orm/pg-core";
import { z } from "zod";
import { contacts } from "~db/schema/contacts";
import { contracts } from "~db/schema/contracts";
import { inquiries } from "~db/schema/inquiries";
import { authorize, can } from "~/access/actor";
import { defineOperation, type Context } from "~/access/operation.server";
import { matchContacts } from "~/features/contacts/search/match-contacts.server";
import { explainFailure } from "~/features/firm/explain-failure";
import { nameOf } from "~/features/inquiries/records.server";
import { obstacles } from "~/features/outreach/reasons";
import { translators } from "~/i18n/translate.server";
import { anyText, optional } from "~/platform/input/fields.server";
import { formatMoney } from "~/platform/money";
import { pagingFields } from "~/platform/paging/fields.server";
import type { Page } from "~/platform/paging/page";
import { mapPage, paginate } from "~/platform/paging/paginate.server";
import { forbidden, found } from "~/platform/refusal";
import { explainCode } from "~/platform/whatsapp/failures";
import { selectAudience } from "./audience.server";
import { isContractOf, isInquiryOf, isLeadOf } from "./credit.server";
import { recipients } from "./fates.server";
import { figures, type Fate } from "./figures";
import { needs, oneCampaign, selectCampaign, type CampaignRow } from "./records.server";
import { isRecipientIn, needsOf } from "./report.server";

interface Entry {
  id: string;
  name: string;
  link: string;
  detail: string | null;
  fate?: Fate;
  at?: string;
}

const input = oneCampaign.extend({
  ...pagingFields,
  figure: optional(z.enum(figures)),
  reason: optional(z.enum(obstacles)),
  q: optional(anyText(200)).describe("For a list of contacts"),
});

type Asked = z.output<typeof input>;
type Lister = (context: Context, campaign: CampaignRow, asked: Asked) => Promise<Page<Entry>>;

const fileOf = (contactId: string): string => `/admin/customers/${contactId}`;
const byName = { key: contacts.nameKey, id: contacts.id, descending: false };

const isSought = async (context: Context, { q }: Asked, contactId: AnyPgColumn): Promise<SQL | undefined> =>
  q ? matchContacts(context, q, contactId) : undefined;

/** Those who would get it are the ones waiting. */
const listForecast: Lister = async (context, campaign, asked) => {
  const people = await selectAudience(context, campaign);
  if (!people) throw forbidden();
  const narrowed: Partial<Record<string, SQL>> = {
    audience: sql`true`,
    waiting: isNull(people.reason),
    skipped: isNotNull(people.reason),
  };
  const where = and(
    narrowed[asked.figure ?? "audience"] ?? sql`false`,
    asked.reason ? eq(people.reason, asked.reason) : undefined,
    await isSought(context, asked, people.contactId),
  );
  const page = await paginate(context.db, {
    paging: asked,
    order: { key: people.nameKey, id: people.contactId, descending: false },
    select: (within) => context.db.select().from(people).where(and(where, within)),
    placeOf: (row) => [row.nameKey, row.contactId],
  });
  const { t } = translators[context.language];
  return mapPage(page, ({ contactId, name, reason }) => ({
    id: contactId,
    name,
    link: fileOf(contactId),
    fate: reason ? "skipped" : "waiting",
    detail: reason && t(`outreach:reasons.${reason}`),
  }));
};

async function listRecipients(context: Context, where: SQL, asked: Asked): Promise<Page<Entry>> {
  const { db, language } = context;
  const { fate, reason, lastError, failureCode, chatId, dueAt, leftAt, clickedAt } = recipients;
  const all = and(
    where,
    asked.reason ? eq(reason, asked.reason) : undefined,
    await isSought(context, asked, contacts.id),
  );
  const page = await paginate(db, {
    paging: asked,
    order: byName,
    select: (within) =>
      db
        .select({ contact: contacts, fate, reason, lastError, failureCode, chatId, dueAt, leftAt, clickedAt })
        .from(recipients)
        .innerJoin(contacts, eq(contacts.id, recipients.contactId))
        .where(and(all, within)),
    placeOf: ({ contact }) => [contact.nameKey, contact.id],
  });

  const { t } = translators[language];
  function explain(row: (typeof page.content)[number]): string | null {
    if (row.reason) return t(`outreach:reasons.${row.reason}`);
    if (row.lastError) return t(`firm:failures.${explainFailure(row.lastError).cause}`);
    const code = row.failureCode;
    return code === null ? null : t(`chats:failures.${explainCode(code).reason}`, { code });
  }
  return mapPage(page, (row) => ({
    id: row.contact.id,
    name: row.contact.name,
    link: asked.figure === "replied" && row.chatId ? `/admin/chat/${row.chatId}` : fileOf(row.contact.id),
    fate: row.fate,
    detail: explain(row),
    at: (asked.figure === "clicked" ? row.clickedAt : (row.dueAt ?? row.leftAt))?.toISOString(),
  }));
}

const listLeads: Lister = async (context, campaign, asked) => {
  const { db, actor, language } = context;
  const where = and(isLeadOf(actor, campaign.id), await isSought(context, asked, contacts.id));
  const page = await paginate(db, {
    paging: asked,
    order: byName,
    select: (within) => db.select().from(contacts).where(and(where, within)),
    placeOf: (row) => [row.nameKey, row.id],
  });
  const { t } = translators[language];
  return mapPage(page, ({ id, name, type }) => ({
    id,
    name,
    link: fileOf(id),
    detail: t(`contacts:options.type.${type}`),
  }));
};

const listInquiries: Lister = async ({ db, actor, language }, campaign, asked) => {
  const page = await paginate(db, {
    paging: asked,
    order: { key: inquiries.createdAt, id: inquiries.id, descending: true },
    select: (within) =>
      db
        .select()
        .from(inquiries)
        .where(and(isInquiryOf(actor, campaign), within)),
    placeOf: (row) => [row.createdAt, row.id],
  });
  return mapPage(page, (inquiry) => ({
    id: inquiry.id,
    name: nameOf(inquiry),
    link: `/admin/lead-inquiries/${inquiry.id}`,
    detail: translators[language].t(`inquiries:statuses.${inquiry.status}`),
    at: inquiry.createdAt.toISOString(),
  }));
};

const listContracts: Lister = async (context, campaign, asked) => {
  const { db, actor, firm, language } = context;
  const where = and(isContractOf(actor, campaign.id), await isSought(context, asked, contacts.id));
  const { id, number, total, currency, acceptedAt } = contracts;
  const page = await paginate(db, {
    paging: asked,
    order: { key: number, id, descending: true },
    select: (within) =>
      db
        .select({ id, number, total, currency, acceptedAt, name: contacts.name })
        .from(contracts)
        .innerJoin(contacts, eq(contacts.id, contracts.contactId))
        .where(and(where, within)),
    placeOf: (row) => [row.number, row.id],
  });
  return mapPage(page, (row) => ({
    id: row.id,
    name: row.name,
    link: `/admin/contracts/${row.id}`,
    detail: `${translators[language].t("common:titles.contract")} ${row.number} · ${formatMoney(row.total, row.currency, firm.locale)}`,
    at: row.acceptedAt?.toISOString(),
  }));
};

const listEntries: Lister = (context, campaign, asked) => {
  const figure = asked.figure ?? "audience";
  if (figure === "inquiries") return listInquiries(context, campaign, asked);
  if (figure === "leads") return listLeads(context, campaign, asked);
  if (figure === "contracts") return listContracts(context, campaign, asked);
  if (!campaign.startedAt) return listForecast(context, campaign, asked);
  return listRecipients(context, isRecipientIn(context.actor, campaign.id, figure), asked);
};

export const listBehindFigure = defineOperation({
  needs,
  input,

  async run(context, asked) {
    const figure = asked.figure ?? "audience";
    authorize(context.actor, needsOf(figure));
    const campaign = found(await selectCampaign(context.db, asked.campaignId));
    const { id, name, channel, startedAt } = campaign;
    const absent = startedAt
      ? channel === "email"
        ? ["replied"]
        : []
      : ["sent", "failed", "unknown", "clicked", "replied"];
    return {
      campaign: { id, name, hasStarted: startedAt !== null },
      figure,
      figures: figures.filter((each) => !absent.includes(each) && can(context.actor, needsOf(each))),
      page: await listEntries(context, campaign, {
        ...asked,
        reason: figure === "skipped" ? asked.reason : null,
      }),
    };
  },
});
