import { eq } from "drizzle-orm";
import { leadSources, leadStages } from "~db/schema/leads";
import { defineOperation } from "~/access/operation.server";
import { oneContact } from "~/features/contacts/get-contact.server";
import { setOrigin, setStage } from "~/features/contacts/pipeline.server";
import { lockVisibleContact, requireNotArchived } from "~/features/contacts/records.server";
import { applyEdit } from "~/features/contacts/update-contact.server";
import { because, recordEvent } from "~/platform/events/record.server";
import { id, optional, text } from "~/platform/input/fields.server";
import { conflict, invalidField } from "~/platform/refusal";
import { transact } from "~/platform/transact.server";

export const moveLead = defineOperation({
  needs: "customers:update",
  input: oneContact.extend({ stageId: id, lostReason: optional(text(300)) }),

  run: (context, { contactId, stageId, ...input }) =>
    transact(context.db, async (tx) => {
      // The stage is locked first, as it is by whoever deletes it.
      const [stage] = await tx.select().from(leadStages).where(eq(leadStages.id, stageId)).for("key share");
      const lead = await lockVisibleContact(tx, context.actor, contactId, "update");
      requireNotArchived(lead);
      if (lead.type !== "lead") throw conflict("leads.isCustomer", { values: { name: lead.name } });
      if (!stage) throw invalidField("stageId", "leads.unknownStage");

      const lostReason = stage.kind === "lost" ? (input.lostReason ?? null) : null;
      if (stage.kind === "lost" && !lostReason) throw invalidField("lostReason", "leads.reasonNeeded");
      if (lead.stageId === stageId && lead.lostReason === lostReason) return;

      await setStage(tx, contactId, { stageId, stageSince: context.now(), lostReason });
      await recordEvent(tx, context, { type: "contact.staged", contactId, stageId }, because(lostReason));
    }),
});

/** For a lead that staff entered themselves. It routes nothing, since the lead already has its people. */
export const setLeadSource = defineOperation({
  needs: "customers:update",
  input: oneContact.extend({ sourceId: optional(id) }),

  run: (context, { contactId, sourceId = null }) =>
    transact(context.db, async (tx) => {
      const lead = await lockVisibleContact(tx, context.actor, contactId, "update");
      requireNotArchived(lead);
      if (lead.sourceId === sourceId) return;
      if (sourceId && (await tx.$count(leadSources, eq(leadSources.id, sourceId))) === 0)
        throw invalidField("sourceId", "input.notFound");

      await setOrigin(tx, contactId, { sourceId });
      if (sourceId) await recordEvent(tx, context, { type: "contact.sourceSet", contactId, sourceId });
      else await recordEvent(tx, context, { type: "contact.sourceCleared", contactId });
    }),
});

/** The contact stays the same row, and so keeps its history, its answers and its login. */
export const convertLead = defineOperation({
  needs: "customers:update",
  input: oneContact,

  run: (context, { contactId }) =>
    transact(context.db, async (tx) => {
      const lead = await lockVisibleContact(tx, context.actor, contactId, "update");
      requireNotArchived(lead);
      await applyEdit(tx, context, lead, { type: "customer" });
    }),
});
