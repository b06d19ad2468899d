import { and, eq } from "drizzle-orm";
import { z } from "zod";
import { only, type Database, type Transaction } from "~db/client.server";
import { imports } from "~db/schema/imports";
import type { Actor, Need } from "~/access/actor";
import type { ContactDetails } from "~/features/contacts/details.server";
import { dropFile } from "~/platform/files/keep.server";
import { id } from "~/platform/input/fields.server";
import { found, type Reason } from "~/platform/refusal";
import type { Plan } from "./plan";
import type { Remark } from "./remarks.server";

/** A duplicate's reason tells of the contact that it matches. */
export const mayImport: Need = ["customers:import", "customers:list"];

/** Up to here an import is done within its request. */
export const rowsAtOnce = 1000;

/** How long a finished import keeps its rows, and so can be undone. */
export const daysKept = 30;

export const oneImport = z.object({ importId: id });

export type ImportRecord = Omit<typeof imports.$inferSelect, "plan" | "problem"> & {
  plan: Plan;
  problem: Reason | null;
};

/** What a row's `reason` holds. */
export interface RowReason {
  name: string;
  /** For the preview to show how its cells were understood. */
  read: { email?: string; phone?: string; birthDate: string | null };
  remarks: Remark[];
  isSpared?: true;
}

/** What a row's `effects` holds, from when it is written until it is undone. */
export interface Effects {
  before?: ContactDetails;
  noteId?: string;
  proceedingId?: string;
}

export const asRecord = (row: typeof imports.$inferSelect): ImportRecord => row as ImportRecord;

/** An import is its author's alone, since its rows say which contacts that person sees. */
const selectOwn = (db: Database, { userId }: Actor, importId: string) =>
  db
    .select()
    .from(imports)
    .where(and(eq(imports.id, importId), eq(imports.userId, userId)));

export const findImport = async (db: Database, actor: Actor, importId: string): Promise<ImportRecord> =>
  asRecord(found(await selectOwn(db, actor, importId)));

export const lockImport = async (tx: Transaction, actor: Actor, importId: string): Promise<ImportRecord> =>
  asRecord(found(await selectOwn(tx, actor, importId).for("no key update")));

export async function updateImport(db: Database, importId: string, values: Partial<ImportRecord>) {
  return asRecord(only(await db.update(imports).set(values).where(eq(imports.id, importId)).returning()));
}

/** Erasing one person could not reach into the file, nor into the samples taken from it. */
export async function forgetFile(
  tx: Transaction,
  { id: importId, fileId, plan }: ImportRecord,
): Promise<void> {
  const columns = plan.columns.map(({ header, field }) => ({ header, field }));
  await updateImport(tx, importId, { fileId: null, plan: { ...plan, columns } });
  if (fileId) await dropFile(tx, fileId);
}

export async function deleteImport(tx: Transaction, record: ImportRecord): Promise<void> {
  await forgetFile(tx, record);
  await tx.delete(imports).where(eq(imports.id, record.id));
}
