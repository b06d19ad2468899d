import { desc, eq } from "drizzle-orm";
import { z } from "zod";
import { visits } from "~db/schema/visits";
import { authorize, isStaff } from "~/access/actor";
import { defineOperation } from "~/access/operation.server";
import { id } from "~/platform/input/fields.server";
import { limits } from "~/platform/limits";
import { findVisibleContact } from "./records.server";

export const visitView = z.object({ id: z.string(), contactId: z.string(), at: z.iso.datetime() });

/** A contact's latest sign-ins to the portal, for them and for the staff who see them. */
export const listVisits = defineOperation({
  needs: "signed-in",
  input: z.object({ contactId: id }),

  async run({ db, actor }, { contactId }) {
    if (isStaff(actor)) authorize(actor, "customers:list");
    await findVisibleContact(db, actor, contactId);
    const rows = await db
      .select()
      .from(visits)
      .where(eq(visits.contactId, contactId))
      .orderBy(desc(visits.at))
      .limit(limits.pageSize);
    return rows.map((visit) => ({ ...visit, at: visit.at.toISOString() }));
  },
});
