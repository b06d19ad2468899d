import { sql } from "drizzle-orm";
import { check, date, index, integer, pgTable, text, unique, uuid } from "drizzle-orm/pg-core";
import { id, instant, minorUnits, oneOf, translations } from "../columns";
import { acceptanceWays, contractStatuses, languages } from "../vocabulary";
import { owningContact } from "./contacts";
import { files } from "./files";
import { products } from "./products";
import { templates } from "./templates";
import { owningUser, users } from "./users";

export const contractTemplates = pgTable("contract_templates", {
  id: id(),
  name: text().notNull(),
  /** Sanitised HTML, with variables. */
  bodies: translations(),
  archivedAt: instant(),
});

/** Triggers in a hand-written migration freeze a sent one, with its lines and fees, and check its instalments. */
export const contracts = pgTable(
  "contracts",
  {
    id: id(),
    contactId: owningContact(),
    number: integer().notNull().unique().generatedByDefaultAsIdentity({ startWith: 1001 }),
    status: text({ enum: contractStatuses }).notNull(),
    language: text({ enum: languages }).notNull(),
    contractTemplateId: uuid().references(() => contractTemplates.id),
    currency: text().notNull(),
    subtotal: minorUnits(),
    discount: minorUnits(),
    tax: minorUnits(),
    total: minorUnits(),
    /** The template's text with its variables filled in, and the PDF made of it. Only erasure clears them. */
    terms: text(),
    pdfId: uuid().references(() => files.id),
    createdBy: owningUser(),
    createdAt: instant().notNull(),
    updatedAt: instant().notNull(),
    sentAt: instant(),
    acceptedAt: instant(),
    acceptedWay: text({ enum: acceptanceWays }),
    /** The customer's account, or the staff member who recorded a signature on paper. */
    acceptedBy: uuid().references(() => users.id),
    signerName: text(),
    signerEmail: text(),
    signerAddress: text(),
    signerAgent: text(),
    signedOn: date(),
    signedCopyId: uuid().references(() => files.id),
    /** When it was completed or cancelled. */
    closedAt: instant(),
    cancelReason: text(),
  },
  (table) => [
    unique().on(table.contactId, table.id),
    index().on(table.status, table.number),
    index().on(table.contractTemplateId),
    index().on(table.pdfId),
    index().on(table.signedCopyId),
    index().on(table.createdBy),
    index().on(table.acceptedBy),
    index().on(table.acceptedAt),
    index("contracts_in_force")
      .on(table.id, table.contactId, table.currency)
      .where(sql`${table.status} = 'accepted'`),
    check("contracts_status", oneOf(table.status, contractStatuses)),
    check("contracts_language", oneOf(table.language, languages)),
    check("contracts_accepted_way", oneOf(table.acceptedWay, acceptanceWays)),
    check("contracts_discount", sql`${table.discount} between 0 and ${table.subtotal}`),
    check("contracts_total", sql`${table.total} = ${table.subtotal} - ${table.discount} + ${table.tax}`),
    check(
      "contracts_accepted_has_time",
      sql`${table.status} not in ('accepted', 'completed') or ${table.acceptedAt} is not null`,
    ),
  ],
);

const ofContract = () =>
  uuid()
    .notNull()
    .references(() => contracts.id, { onDelete: "cascade" });

/** A copy of the product as it was, which later edits leave alone. */
export const contractLines = pgTable(
  "contract_lines",
  {
    id: id(),
    contractId: ofContract(),
    position: integer().notNull(),
    productId: uuid().references(() => products.id),
    templateId: uuid().references(() => templates.id),
    name: text().notNull(),
    quantity: integer().notNull(),
    unitPrice: minorUnits(),
    taxRate: integer().notNull(),
  },
  (table) => [
    index().on(table.contractId, table.position),
    index().on(table.productId),
    index().on(table.templateId),
    check("contract_lines_amounts", sql`${table.quantity} > 0 and ${table.unitPrice} >= 0`),
  ],
);

/** What the customer pays the authority. It is no part of the contract's total. */
export const governmentFees = pgTable(
  "government_fees",
  {
    id: id(),
    contractId: ofContract(),
    position: integer().notNull(),
    name: text().notNull(),
    amount: minorUnits(),
    currency: text().notNull(),
  },
  (table) => [
    index().on(table.contractId, table.position),
    check("government_fees_amount", sql`${table.amount} > 0`),
  ],
);

/** A deferrable UNIQUE on (contract, number) is in a hand-written migration: drizzle cannot declare one. */
export const instalments = pgTable(
  "instalments",
  {
    id: id(),
    contractId: ofContract(),
    number: integer().notNull(),
    dueOn: date().notNull(),
    amount: minorUnits(),
  },
  (table) => [index().on(table.dueOn, table.id), check("instalments_amount", sql`${table.amount} > 0`)],
);
