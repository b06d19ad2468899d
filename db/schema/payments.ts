import { sql } from "drizzle-orm";
import {
  boolean,
  check,
  date,
  index,
  integer,
  pgTable,
  primaryKey,
  text,
  uuid,
  type AnyPgColumn,
} from "drizzle-orm/pg-core";
import { id, instant, minorUnits, oneOf } from "../columns";
import { paymentMethods, proofStatuses } from "../vocabulary";
import { contracts, instalments } from "./contracts";
import { files } from "./files";
import { owningUser, users } from "./users";

/** Append-only, by a trigger. A refund is a negative row that names the payment it gives back, in whole or part. */
export const payments = pgTable(
  "payments",
  {
    id: id(),
    instalmentId: uuid()
      .notNull()
      .references(() => instalments.id),
    receiptNumber: integer().notNull().unique().generatedByDefaultAsIdentity(),
    amount: minorUnits(),
    paidOn: date().notNull(),
    method: text({ enum: paymentMethods }).notNull(),
    reference: text(),
    note: text(),
    clientKey: text().notNull().unique(),
    reversesId: uuid().references((): AnyPgColumn => payments.id),
    recordedBy: uuid().references(() => users.id),
    createdAt: instant().notNull(),
  },
  (table) => [
    index().on(table.instalmentId),
    index().on(table.paidOn, table.id),
    index().on(table.reversesId),
    index().on(table.recordedBy),
    check("payments_method", oneOf(table.method, paymentMethods)),
    check(
      "payments_sign",
      sql`case when ${table.reversesId} is null then ${table.amount} > 0 else ${table.amount} < 0 end`,
    ),
  ],
);

/** Every payment, added up by a trigger, so that a balance need not read them all. */
export const paymentDays = pgTable(
  "payment_days",
  {
    paidOn: date().notNull(),
    currency: text().notNull(),
    isRefund: boolean().notNull(),
    payments: integer().notNull(),
    amount: minorUnits(),
  },
  (table) => [primaryKey({ columns: [table.paidOn, table.currency, table.isRefund] })],
);

/** It outlives its instalment, which rescheduling may replace. */
const towardsInstalment = () => ({
  contractId: uuid()
    .notNull()
    .references(() => contracts.id),
  instalmentId: uuid().references(() => instalments.id, { onDelete: "set null" }),
});

/** A transfer receipt that a customer uploads, for staff to confirm. */
export const transferProofs = pgTable(
  "transfer_proofs",
  {
    id: id(),
    ...towardsInstalment(),
    fileId: uuid()
      .notNull()
      .references(() => files.id),
    status: text({ enum: proofStatuses }).notNull(),
    uploadedBy: owningUser(),
    uploadedAt: instant().notNull(),
    reviewedBy: uuid().references(() => users.id),
    reason: text(),
  },
  (table) => [
    index().on(table.contractId),
    index().on(table.instalmentId),
    index().on(table.fileId),
    index().on(table.uploadedBy),
    index().on(table.reviewedBy),
    index().on(table.status, table.uploadedAt),
    check("transfer_proofs_status", oneOf(table.status, proofStatuses)),
    check("transfer_proofs_reason", sql`${table.status} <> 'rejected' or ${table.reason} is not null`),
  ],
);

/** One attempt to pay online. Its id is the reference that the payment service is given. */
export const checkouts = pgTable(
  "checkouts",
  { id: id(), ...towardsInstalment(), amount: minorUnits(), createdAt: instant().notNull() },
  (table) => [index().on(table.contractId), index().on(table.instalmentId)],
);
