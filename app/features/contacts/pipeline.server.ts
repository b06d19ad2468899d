/** Where a lead came from and where it stands. Each writer's caller holds the contact's lock alone. */
import { eq } from "drizzle-orm";
import type { Transaction } from "~db/client.server";
import { contacts } from "~db/schema/contacts";
import { leadSources, leadStages } from "~db/schema/leads";
import type { Visit } from "~/access/operation.server";
import { localize } from "~/i18n/languages";
import { recordEvent, type Author } from "~/platform/events/record.server";
import { byName } from "~/platform/names";
import type { ContactRow } from "./records.server";

type Reader = Pick<Visit, "db" | "language">;

export async function loadStages({ db, language }: Reader) {
  const rows = await db.select().from(leadStages).orderBy(leadStages.position, leadStages.id);
  return rows.map((stage) => ({ ...stage, name: localize(stage.names, language) }));
}

export type Stage = Awaited<ReturnType<typeof loadStages>>[number];

/** A lead that was never moved is in the first open stage, if the firm has one. */
export const stageOf = (stages: Stage[], stageId: string | null): Stage | null =>
  stages.find(({ id, kind }) => (stageId ? id === stageId : kind === "open")) ?? null;

export async function loadSources({ db, language }: Reader) {
  const rows = await db.select().from(leadSources);
  return rows
    .map(({ archivedAt, lastAssignedTo, ...source }) => ({
      ...source,
      name: localize(source.names, language),
      isRetired: archivedAt !== null,
    }))
    .sort(byName(language));
}

export async function describePipeline(reader: Reader, contact: ContactRow) {
  const [stages, sources] = await Promise.all([loadStages(reader), loadSources(reader)]);
  return {
    stage: contact.type === "lead" ? stageOf(stages, contact.stageId) : null,
    lostReason: contact.lostReason,
    source: sources.find(({ id }) => id === contact.sourceId) ?? null,
    utm: contact.utm ?? {},
    convertedAt: contact.convertedAt?.toISOString() ?? null,
  };
}

export async function setOrigin(
  tx: Transaction,
  contactId: string,
  origin: Pick<ContactRow, "sourceId"> & Partial<Pick<ContactRow, "utm">>,
): Promise<void> {
  await tx.update(contacts).set(origin).where(eq(contacts.id, contactId));
}

type Place = Pick<ContactRow, "stageId" | "stageSince" | "lostReason">;

export async function setStage(tx: Transaction, contactId: string, place: Place): Promise<void> {
  await tx.update(contacts).set(place).where(eq(contacts.id, contactId));
}

/** Moves every lead of a stage to another, and answers their ids. */
export async function emptyStage(tx: Transaction, stageId: string, next: Stage | null, at: Date) {
  const moved = await tx
    .update(contacts)
    .set({ stageId: next?.id ?? null, stageSince: at, ...(next?.kind !== "lost" && { lostReason: null }) })
    .where(eq(contacts.stageId, stageId))
    .returning({ id: contacts.id });
  return moved.map(({ id }) => id);
}

/** A customer leaves the stages, and one who is made a lead again starts them afresh. */
export async function noteTypeChange(tx: Transaction, author: Author, { id, type }: ContactRow) {
  const at = author.now();
  await tx
    .update(contacts)
    .set({ convertedAt: type === "customer" ? at : null, stageId: null, stageSince: at, lostReason: null })
    .where(eq(contacts.id, id));
  if (type === "customer") await recordEvent(tx, author, { type: "contact.converted", contactId: id });
}
