import { eq } from "drizzle-orm";
import type { Transaction } from "~db/client.server";
import { proceedings, steps } from "~db/schema/proceedings";
import { authorize, type Actor } from "~/access/actor";
import { lockVisibleContact, requireNotArchived } from "~/features/contacts/records.server";
import { found, invalidField } from "~/platform/refusal";
import type { TaskRow } from "./records.server";

type Links = Pick<TaskRow, "contactId" | "proceedingId" | "stepId">;

/** A step brings its proceeding, and a proceeding its contact, which the actor must see. It is left locked. */
export async function completeLinks(tx: Transaction, actor: Actor, named: Partial<Links>): Promise<Links> {
  const stepId = named.stepId ?? null;
  const step = stepId ? found(await tx.select().from(steps).where(eq(steps.id, stepId))) : null;
  const proceedingId = step?.proceedingId ?? named.proceedingId ?? null;
  if (proceedingId) authorize(actor, "proceedings:list");
  const proceeding = proceedingId
    ? found(await tx.select().from(proceedings).where(eq(proceedings.id, proceedingId)))
    : null;
  const contactId = proceeding?.contactId ?? named.contactId ?? null;
  if (contactId) requireNotArchived(await lockVisibleContact(tx, actor, contactId));

  if (named.proceedingId && named.proceedingId !== proceedingId)
    throw invalidField("stepId", "tasks.stepOfAnother");
  if (named.contactId && named.contactId !== contactId)
    throw invalidField("proceedingId", "tasks.proceedingOfAnother");
  return { contactId, proceedingId, stepId };
}

/** What is not named stays. A task never leaves its contact, whose timeline tells of it. */
export async function changeLinks(tx: Transaction, actor: Actor, task: Links, named: Partial<Links>) {
  const { contactId = task.contactId, proceedingId, stepId } = named;
  if (task.contactId && contactId !== task.contactId) throw invalidField("contactId", "tasks.keepsContact");
  if (contactId === task.contactId && proceedingId === undefined && stepId === undefined) return {};

  const staysInProceeding = proceedingId === task.proceedingId;
  return completeLinks(tx, actor, {
    contactId,
    proceedingId: proceedingId === undefined && !stepId ? task.proceedingId : proceedingId,
    stepId: stepId === undefined && staysInProceeding ? task.stepId : stepId,
  });
}
