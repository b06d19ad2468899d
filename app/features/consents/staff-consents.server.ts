import { desc, eq } from "drizzle-orm";
import { z } from "zod";
import { consents } from "~db/schema/consents";
import { users } from "~db/schema/users";
import { defineOperation } from "~/access/operation.server";
import { oneContact } from "~/features/contacts/get-contact.server";
import {
  findVisibleContact,
  lockVisibleContact,
  requireNotRestricted,
} from "~/features/contacts/records.server";
import { listOf, text } from "~/platform/input/fields.server";
import { transact } from "~/platform/transact.server";
import { recordConsents } from "./records.server";
import { subjects } from "./subjects";

/** Every answer that a contact ever gave, newest first. */
export const listConsents = defineOperation({
  needs: "customers:list",
  input: oneContact,

  async run({ db, actor }, { contactId }) {
    await findVisibleContact(db, actor, contactId);
    const rows = await db
      .select({ consent: consents, recordedBy: users.name })
      .from(consents)
      .leftJoin(users, eq(users.id, consents.recordedBy))
      .where(eq(consents.contactId, contactId))
      .orderBy(desc(consents.id));
    return rows.map(({ consent: { id, channel, granted, text, textVersion, evidence, at }, recordedBy }) => ({
      id,
      subject: channel ?? ("data_processing" as const),
      granted,
      text,
      textVersion,
      evidence,
      recordedBy,
      at: at.toISOString(),
    }));
  },
});

const subjectList = listOf(z.enum(subjects), 10).default([]);

export const takeDownConsents = defineOperation({
  needs: "customers:update",
  input: oneContact.extend({ granted: subjectList, grantedBefore: subjectList, evidence: text(500) }),

  run: (context, { contactId, granted, grantedBefore, evidence }) =>
    transact(context.db, async (tx) => {
      requireNotRestricted(await lockVisibleContact(tx, context.actor, contactId, "update"));
      // Only the ticks that were moved count, so that an opt-out made since the form was drawn stands.
      const asked = subjects.filter((each) => granted.includes(each) !== grantedBefore.includes(each));
      const witness = { recordedBy: context.actor.userId, evidence };
      await recordConsents(tx, context, contactId, { asked, granted, witness });
    }),
});
