import { eq } from "drizzle-orm";
import { z } from "zod";
import type { Transaction } from "~db/client.server";
import { proceedings, steps } from "~db/schema/proceedings";
import { announceChange } from "~/access/announce.server";
import type { Context } from "~/access/operation.server";
import { lockVisibleContact, requireNotArchived } from "~/features/contacts/records.server";
import { id } from "~/platform/input/fields.server";
import { conflict, found } from "~/platform/refusal";
import { transact } from "~/platform/transact.server";

export type ProceedingRow = typeof proceedings.$inferSelect;
export type StepRow = typeof steps.$inferSelect;

export const oneProceeding = z.object({ proceedingId: id });
export const oneStep = z.object({ stepId: id });

/** What an event about a proceeding or a step says it is about. */
export const aboutProceeding = ({ id: proceedingId, contactId }: ProceedingRow) => ({
  contactId,
  proceedingId,
});
export const aboutStep = ({ id: stepId, proceedingId, contactId }: StepRow) => ({
  contactId,
  proceedingId,
  stepId,
});

export const whenClosedToo = { evenIfClosed: true };

/** The frame of a command on a proceeding. Such commands take turns, and open pages are told afterwards. */
export function changeProceeding<Result>(
  { db, actor }: Context,
  proceedingId: string,
  change: (tx: Transaction, proceeding: ProceedingRow) => Promise<Result>,
  { evenIfClosed } = { evenIfClosed: false },
): Promise<Result> {
  return transact(db, async (tx) => {
    const select = () => tx.select().from(proceedings).where(eq(proceedings.id, proceedingId));
    const { contactId } = found(await select());
    requireNotArchived(await lockVisibleContact(tx, actor, contactId));
    const proceeding = found(await select().for("no key update"));
    if (proceeding.status === "closed" && !evenIfClosed) throw conflict("proceedings.closed");

    const result = await change(tx, proceeding);
    await announceChange(tx, { contactId, part: "proceedings" });
    return result;
  });
}

export async function changeStep<Result>(
  context: Context,
  stepId: string,
  change: (tx: Transaction, step: StepRow) => Promise<Result>,
  options?: typeof whenClosedToo,
): Promise<Result> {
  const isThisStep = eq(steps.id, stepId);
  const { proceedingId } = found(await context.db.select().from(steps).where(isThisStep));
  // Read again under the proceeding's lock.
  const changeLocked = async (tx: Transaction) =>
    change(tx, found(await tx.select().from(steps).where(isThisStep)));
  return changeProceeding(context, proceedingId, changeLocked, options);
}
