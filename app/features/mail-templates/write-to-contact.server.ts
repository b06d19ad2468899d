import { and, eq, exists, gt, sql } from "drizzle-orm";
import { z } from "zod";
import { events } from "~db/schema/events";
import { mails } from "~db/schema/mails";
import { subquery } from "~db/sql";
import { defineOperation, type Context } from "~/access/operation.server";
import { findAddressee } from "~/features/contacts/addressee.server";
import {
  findVisibleContact,
  lockVisibleContact,
  readDetails,
  requireNotArchived,
  type ContactRow,
} from "~/features/contacts/records.server";
import { getUser } from "~/features/users/records.server";
import { languages } from "~/i18n/languages";
import { minutesFrom } from "~/platform/days";
import { recordEvent } from "~/platform/events/record.server";
import { email, id, optional, text } from "~/platform/input/fields.server";
import { renderLetter } from "~/platform/mail/letter.server";
import { queueMail } from "~/platform/mail/queue.server";
import { conflict, found, invalidField } from "~/platform/refusal";
import { variableToken } from "~/platform/rich-text/formats";
import { checkTextVariables } from "~/platform/rich-text/variables.server";
import { transact } from "~/platform/transact.server";
import { composeLetter, offerVariables } from "./compose.server";
import { listTemplateOptions, selectTemplate } from "./records.server";
import { fileVariableNames, variableNames } from "./variables";
import { bodyField, longestSubject, readBody } from "./wording-fields.server";

const needs = ["customers:list", "mails:send"] as const;

/** The same mail again within this time is a double click. */
const repeatMinutes = 2;

/** The one that they sign in with comes first. */
async function listAddresses({ db, firm }: Context, contact: ContactRow): Promise<string[]> {
  const { email } = await findAddressee(db, firm, contact.id);
  return [...new Set([email ?? [], (await readDetails(db, contact)).emails].flat())];
}

/** A template comes filled in, but for the variables that have no value. */
export const getMailDraft = defineOperation({
  needs,
  input: z.object({ contactId: id, mailTemplateId: optional(id) }),

  async run(context, { contactId, mailTemplateId }) {
    const { db, actor, firm, language, settings } = context;
    const contact = await findVisibleContact(db, actor, contactId);
    const template = mailTemplateId ? found(await selectTemplate(db, mailTemplateId)) : null;
    const filled =
      template && (await composeLetter(context, template, contactId, { placeholder: variableToken }));

    return {
      contact: { id: contactId, name: contact.name, type: contact.type },
      addresses: contact.archivedAt ? [] : await listAddresses(context, contact),
      replyTo: (await getUser(db, actor.userId)).email,
      hasServer: settings.mail !== null,
      templates: await listTemplateOptions(db, language),
      variables: offerVariables(fileVariableNames, language),
      writtenIn: filled?.letter.language ?? (await findAddressee(db, firm, contactId)).language,
      subject: filled?.letter.subject ?? "",
      body: filled?.letter.richText ?? "",
      missing: filled?.missing ?? [],
    };
  },
});

export const writeToContact = defineOperation({
  needs,
  input: z.object({
    contactId: id,
    to: email,
    subject: text(longestSubject),
    body: bodyField,
    writtenIn: z.enum(languages),
  }),

  async run(context, { contactId, to, subject, writtenIn: language, ...input }) {
    const body = await readBody("body", input.body, variableNames);
    if (!body) throw invalidField("body", "input.required");
    checkTextVariables("subject", subject, variableNames);

    await transact(context.db, async (tx) => {
      const inside = { ...context, db: tx };
      const contact = await lockVisibleContact(tx, context.actor, contactId, "update");
      requireNotArchived(contact);
      if (!(await listAddresses(inside, contact)).includes(to))
        throw invalidField("to", "mailTemplates.notTheirAddress");

      const wording = { subjects: { [language]: subject }, bodies: { [language]: body } };
      const { letter, missing } = await composeLetter(inside, wording, contactId, { language });
      if (missing.length > 0)
        throw conflict("mailTemplates.unfilled", { values: { names: missing.join(", ") } });

      const isRepeat = and(
        eq(mails.contactId, contactId),
        eq(mails.toAddress, to),
        eq(mails.subject, letter.subject),
        eq(mails.html, (await renderLetter(letter, context.firm)).html),
        gt(mails.createdAt, minutesFrom(context.now(), -repeatMinutes)),
      );
      if ((await tx.$count(mails, isRepeat)) > 0) return;

      const { email: replyTo } = await getUser(tx, context.actor.userId);
      const envelope = { toAddress: to, toName: contact.name, contactId, replyTo, isByHand: true };
      const mailId = await queueMail(tx, envelope, letter, context.now());
      await recordEvent(tx, context, { type: "contact.mailed", contactId, mailId });
    });
  },
});

/** Only a mail that the timeline tells of. Others may hold a sign-in link, or what the reader may not list. */
export const getSentMail = defineOperation({
  needs: "customers:list",
  input: z.object({ contactId: id, mailId: id }),

  async run({ db, actor }, { contactId, mailId }) {
    const { name, type } = await findVisibleContact(db, actor, contactId);
    const told = subquery
      .select()
      .from(events)
      .where(
        and(
          eq(events.contactId, contactId),
          eq(events.type, "contact.mailed"),
          eq(sql`${events.data} ->> 'mailId'`, mailId),
        ),
      );
    const { toAddress, replyTo, subject, text, status, createdAt } = found(
      await db
        .select()
        .from(mails)
        .where(and(eq(mails.id, mailId), exists(told))),
    );
    return {
      contact: { id: contactId, name, type },
      toAddress,
      replyTo,
      subject,
      text,
      status,
      at: createdAt.toISOString(),
    };
  },
});
