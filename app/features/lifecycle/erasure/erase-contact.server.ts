import { and, eq, lte } from "drizzle-orm";
import { z } from "zod";
import type { Transaction } from "~db/client.server";
import { contacts } from "~db/schema/contacts";
import { marketingChannels } from "~db/vocabulary";
import { defineOperation, today, visitAsSystem, type Context } from "~/access/operation.server";
import { recordConsents } from "~/features/consents/records.server";
import { oneContact } from "~/features/contacts/get-contact.server";
import { findVisibleContact, lockVisibleContact, type ContactRow } from "~/features/contacts/records.server";
import { nameKeyOf } from "~/features/contacts/search/terms";
import { suspendPortalAccount } from "~/features/users/portal-accounts.server";
import { translators } from "~/i18n/translate.server";
import type { Day } from "~/platform/days";
import { recordEvent } from "~/platform/events/record.server";
import { text } from "~/platform/input/fields.server";
import { defineJob } from "~/platform/queue/jobs.server";
import { conflict, invalidField } from "~/platform/refusal";
import { transact } from "~/platform/transact.server";
import { awaitsErasure, countOpenMatters, findRetentionEnd } from "./retention.server";
import { eraseFile } from "./wipe.server";

const toErase = ["customers:erase", "customers:list"] as const;

/** What asking for erasure would do today. */
export const planErasure = defineOperation({
  needs: toErase,
  input: oneContact,

  async run(context, { contactId }) {
    const { db, actor, firm } = context;
    const { id, name, type, restrictedAt } = await findVisibleContact(db, actor, contactId);
    const end = await findRetentionEnd(db, firm, contactId);
    return {
      contact: { id, name, type, isRestricted: restrictedAt !== null },
      open: await countOpenMatters(db, contactId),
      retentionYears: firm.retentionYears,
      keepUntil: end && end > today(context) ? end : null,
    };
  },
});

/** Erases the person now, or restricts their file until its retention ends. */
export const eraseContact = defineOperation({
  needs: toErase,
  input: oneContact.extend({ name: text(201).describe("The contact's name, typed as a confirmation") }),

  run: (context, { contactId, name }) =>
    transact(context.db, async (tx) => {
      const contact = await lockVisibleContact(tx, context.actor, contactId, "update");
      if (contact.restrictedAt) return;
      if (nameKeyOf(name) !== contact.nameKey) throw invalidField("name", "lifecycle.wrongName");
      const open = await countOpenMatters(tx, contactId);
      if (open.proceedings + open.contracts > 0) throw conflict("lifecycle.stillOpen");

      const keepUntil = await findRetentionEnd(tx, context.firm, contactId);
      if (keepUntil && keepUntil > today(context)) await restrict(tx, context, contact, keepUntil);
      else await eraseFile(tx, context, contactId);
    }),
});

async function restrict(tx: Transaction, context: Context, contact: ContactRow, keepUntil: Day) {
  const { id: contactId, archivedAt } = contact;
  const restrictedAt = context.now();
  await tx
    .update(contacts)
    .set({ restrictedAt, keepUntil, archivedAt: archivedAt ?? restrictedAt })
    .where(eq(contacts.id, contactId));
  await suspendPortalAccount(tx, contactId, restrictedAt);

  const evidence = translators[context.language].t("lifecycle:erasure.evidence");
  const witness = { recordedBy: context.actor.userId, evidence };
  await recordConsents(tx, context, contactId, { asked: marketingChannels, granted: [], witness });
  await recordEvent(tx, context, { type: "contact.restricted", contactId });
}

/** The file stays in the archive, and no consent comes back. */
export const withdrawErasure = defineOperation({
  needs: toErase,
  input: oneContact,

  run: (context, { contactId }) =>
    transact(context.db, async (tx) => {
      const { restrictedAt, erasedAt } = await lockVisibleContact(tx, context.actor, contactId, "update");
      if (!restrictedAt || erasedAt) return;
      await tx
        .update(contacts)
        .set({ restrictedAt: null, keepUntil: null })
        .where(eq(contacts.id, contactId));
      await recordEvent(tx, context, { type: "contact.unrestricted", contactId });
    }),
});

export const eraseWhenDue = defineJob({
  name: "eraseWhenDue",
  payload: z.unknown(),
  schedule: "40 * * * *",

  async run(services) {
    const visit = await visitAsSystem(services);
    const isDue = and(awaitsErasure, lte(contacts.keepUntil, today(visit)));
    for (const { id } of await visit.db.select({ id: contacts.id }).from(contacts).where(isDue)) {
      await transact(visit.db, async (tx) => {
        const [due] = await tx
          .select()
          .from(contacts)
          .where(and(eq(contacts.id, id), isDue))
          .for("update");
        if (due) await eraseFile(tx, visit, id);
      });
    }
  },
});
