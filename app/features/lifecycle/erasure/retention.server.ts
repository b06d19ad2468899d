import { and, eq, inArray, isNotNull, isNull, max } from "drizzle-orm";
import { z } from "zod";
import { only, type Database } from "~db/client.server";
import { contacts } from "~db/schema/contacts";
import { contracts } from "~db/schema/contracts";
import { proceedings } from "~db/schema/proceedings";
import { defineOperation, noInput } from "~/access/operation.server";
import { changeFirm } from "~/features/firm/change-firm.server";
import { involves } from "~/features/proceedings/file-part.server";
import { birthdayAt, dayIn, type Day } from "~/platform/days";
import type { Firm } from "~/platform/firm.server";
import { wholeNumber } from "~/platform/input/fields.server";

/** What must be closed before a file can be. */
export async function countOpenMatters(db: Database, contactId: string) {
  const isLive = inArray(contracts.status, ["sent", "accepted"]);
  return {
    proceedings: await db.$count(proceedings, and(involves(contactId), eq(proceedings.status, "open"))),
    contracts: await db.$count(contracts, and(eq(contracts.contactId, contactId), isLive)),
  };
}

/** The day on which a file may be erased. Null for someone who never had a proceeding or accepted a contract. */
export async function findRetentionEnd(db: Database, firm: Firm, contactId: string): Promise<Day | null> {
  const wasAccepted = and(eq(contracts.contactId, contactId), isNotNull(contracts.acceptedAt));
  const closings = [
    only(
      await db
        .select({ at: max(proceedings.closedAt) })
        .from(proceedings)
        .where(involves(contactId)),
    ),
    only(
      await db
        .select({ at: max(contracts.closedAt) })
        .from(contracts)
        .where(wasAccepted),
    ),
  ];
  const last = closings
    .flatMap(({ at }) => (at ? dayIn(firm.timeZone, at) : []))
    .sort()
    .at(-1);
  return last ? birthdayAt(last, firm.retentionYears) : null;
}

export const awaitsErasure = and(isNotNull(contacts.restrictedAt), isNull(contacts.erasedAt));

export const getRetention = defineOperation({
  needs: "settings:manage",
  input: noInput,
  run: ({ firm }) => Promise.resolve(firm.retentionYears),
});

/** The files that are already waiting follow the new period. */
export const saveRetention = defineOperation({
  needs: "settings:manage",
  input: z.object({ retentionYears: wholeNumber(0, 50) }),

  run: (context, { retentionYears }) =>
    changeFirm(context, async (firm, tx) => {
      for (const { id } of await tx.select({ id: contacts.id }).from(contacts).where(awaitsErasure)) {
        const keepUntil = await findRetentionEnd(tx, { ...firm, retentionYears }, id);
        if (keepUntil) await tx.update(contacts).set({ keepUntil }).where(eq(contacts.id, id));
      }
      return { retentionYears };
    }),
});
