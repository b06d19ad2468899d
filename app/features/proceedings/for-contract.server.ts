import { and, eq, exists, inArray, isNull } from "drizzle-orm";
import type { Database, Transaction } from "~db/client.server";
import { proceedings } from "~db/schema/proceedings";
import { templates, templateSteps } from "~db/schema/templates";
import { allOf, subquery } from "~db/sql";
import type { Visit } from "~/access/operation.server";
import { copyTemplate } from "./open-proceeding.server";

/** Each template once, with whether a proceeding can be opened from it: it is in use, and has steps. */
export function readOpenings(db: Database, templateIds: string[]) {
  const hasSteps = exists(
    subquery.select().from(templateSteps).where(eq(templateSteps.templateId, templates.id)),
  );
  return db
    .select({
      id: templates.id,
      name: templates.name,
      isUsable: allOf(isNull(templates.archivedAt), hasSteps).mapWith(Boolean),
    })
    .from(templates)
    .where(inArray(templates.id, templateIds))
    .orderBy(templates.name);
}

/**
 * Gives an accepted contract one proceeding of each template. Work that began before the signature is taken
 * over, not opened twice. A template that was retired meanwhile must not stop the customer, and is passed over.
 */
export async function openForContract(
  tx: Transaction,
  visit: Visit,
  { contactId, contractId }: { contactId: string; contractId: string },
  templateIds: string[],
): Promise<void> {
  for (const { id: templateId, isUsable } of await readOpenings(tx, templateIds)) {
    const isBegun = and(
      eq(proceedings.contactId, contactId),
      eq(proceedings.templateId, templateId),
      eq(proceedings.status, "open"),
      isNull(proceedings.contractId),
    );
    const [begun] = await tx.select().from(proceedings).where(isBegun).orderBy(proceedings.number).limit(1);

    if (begun) await tx.update(proceedings).set({ contractId }).where(eq(proceedings.id, begun.id));
    else if (isUsable) await copyTemplate(tx, visit, { contactId, contractId, templateId, members: [] });
  }
}
