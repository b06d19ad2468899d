import { check, index, integer, jsonb, pgTable, text, unique, uuid } from "drizzle-orm/pg-core";
import { id, instant, minorUnits, oneOf, type Translations } from "../columns";
import { campaignStatuses, outreachChannels, recipientStatuses } from "../vocabulary";
import { owningContact } from "./contacts";
import { mailTemplates } from "./mail-templates";
import { outreach } from "./outreach";
import { owningUser, users } from "./users";

export const campaigns = pgTable(
  "campaigns",
  {
    id: id(),
    name: text().notNull(),
    /** The `utm_campaign` of its link, by which leads are credited to it. */
    code: text().notNull().unique(),
    status: text({ enum: campaignStatuses }).notNull(),
    /** A list's filters, as in its address. */
    audience: jsonb().$type<Record<string, string>>().notNull(),
    channel: text({ enum: outreachChannels }).notNull(),
    mailTemplateId: uuid().references(() => mailTemplates.id, { onDelete: "set null" }),
    /** Copied from the template at launch, so that everyone gets the same words. */
    wording: jsonb().$type<{ subjects: Translations; bodies: Translations }>(),
    whatsappTemplate: text(),
    whatsappValues: jsonb().$type<Record<string, string>>().notNull().default({}),
    perMinute: integer().notNull(),
    cost: minorUnits(),
    currency: text().notNull(),
    startsAt: instant(),
    /** When the worker should next look at it. */
    dueAt: instant(),
    createdBy: owningUser(),
    /** The audience is those whom this user sees. */
    launchedBy: uuid().references(() => users.id),
    createdAt: instant().notNull(),
    startedAt: instant(),
    finishedAt: instant(),
    /** Why it paused by itself. */
    trouble: text(),
    clicks: integer().notNull().default(0),
  },
  (table) => [
    index().on(table.createdAt, table.id),
    index().on(table.mailTemplateId),
    index().on(table.createdBy),
    index().on(table.launchedBy),
    check("campaigns_status", oneOf(table.status, campaignStatuses)),
    check("campaigns_channel", oneOf(table.channel, outreachChannels)),
  ],
);

export const campaignRecipients = pgTable(
  "campaign_recipients",
  {
    id: id(),
    campaignId: uuid()
      .notNull()
      .references(() => campaigns.id, { onDelete: "cascade" }),
    contactId: owningContact(),
    status: text({ enum: recipientStatuses }).notNull(),
    /** Why they were left out, or are being held back. */
    reason: text(),
    matchKey: text(),
    dueAt: instant(),
    outreachId: uuid().references(() => outreach.id, { onDelete: "set null" }),
    clickedAt: instant(),
  },
  (table) => [
    unique().on(table.campaignId, table.contactId),
    index().on(table.campaignId, table.status, table.id),
    index().on(table.campaignId, table.matchKey),
    index().on(table.contactId),
    index().on(table.outreachId),
    check("campaign_recipients_status", oneOf(table.status, recipientStatuses)),
  ],
);
