import type { Transaction } from "~db/client.server";
import { can } from "~/access/actor";
import { defineOperation, type Context } from "~/access/operation.server";
import { saveAnswers } from "~/features/answers/records.server";
import { recordEarlierConsent } from "~/features/consents/records.server";
import { shareWithGroup } from "~/features/contacts/change-access.server";
import { insertContact } from "~/features/contacts/insert-contacts.server";
import { setOrigin } from "~/features/contacts/pipeline.server";
import { lockVisibleContact, requireNotArchived, type ContactRow } from "~/features/contacts/records.server";
import { checkAnswer } from "~/features/questions/check-answer.server";
import { typeAnswer } from "~/features/questions/wording.server";
import { hasEmail } from "~/features/users/emails.server";
import { findActiveUser } from "~/features/users/records.server";
import { recordEvent } from "~/platform/events/record.server";
import { id } from "~/platform/input/fields.server";
import { loadAnswered } from "./get-inquiry.server";
import {
  changeInquiry,
  oneInquiry,
  requireNotConverted,
  requireNotSpam,
  toLeadDetails,
  updateInquiry,
  type InquiryRow,
} from "./records.server";

/** With no assignee, the lead goes to whoever makes it. A repeat answers the lead that was made first. */
export const makeLead = defineOperation({
  needs: ["inquiries:update", "customers:create", "customers:list"],
  input: oneInquiry,

  run: (context, { inquiryId }) =>
    changeInquiry(context, inquiryId, async (tx, inquiry) => {
      if (inquiry.contactId) return { contactId: inquiry.contactId, offersInvitation: false };
      requireNotSpam(inquiry);

      const { sourceId, utm, groupId, consent, language, createdAt } = inquiry;
      const lead = await insertContact(
        tx,
        context,
        toLeadDetails(inquiry),
        inquiry.assignedTo ?? context.actor.userId,
      );
      await setOrigin(tx, lead.id, { sourceId, utm });
      if (groupId) await shareWithGroup(tx, context, lead.id, groupId);
      await recordEarlierConsent(tx, context, lead.id, { ...consent, language, at: createdAt });
      await carryAnswers(tx, context, inquiry, lead);
      await putOnFile(tx, context, inquiry, lead.id);

      const isFree = inquiry.email !== null && !(await findActiveUser(tx, hasEmail(inquiry.email)));
      const offersInvitation = isFree && can(context.actor, "customers:invite");
      return { contactId: lead.id, offersInvitation };
    }),
});

/** Anyone can type a customer's address, so this changes none of their details, answers, consents or access. */
export const attachInquiry = defineOperation({
  needs: ["inquiries:update", "customers:update", "customers:list"],
  input: oneInquiry.extend({ contactId: id }),

  run: (context, { inquiryId, contactId }) =>
    changeInquiry(context, inquiryId, async (tx, inquiry) => {
      if (inquiry.contactId === contactId) return { contactId };
      requireNotConverted(inquiry);
      requireNotSpam(inquiry);
      requireNotArchived(await lockVisibleContact(tx, context.actor, contactId));
      await putOnFile(tx, context, inquiry, contactId);
      return { contactId };
    }),
});

async function putOnFile(tx: Transaction, context: Context, inquiry: InquiryRow, contactId: string) {
  await updateInquiry(tx, inquiry.id, { status: "converted", contactId });
  const message = inquiry.message ? [{ field: "message", before: null, after: inquiry.message }] : [];
  await recordEvent(tx, context, { type: "contact.inquired", contactId, inquiryId: inquiry.id }, message);
}

/** They were checked when they were given, so a limit or a list that has changed since must not refuse them. */
async function carryAnswers(tx: Transaction, context: Context, inquiry: InquiryRow, contact: ContactRow) {
  const answered = (await loadAnswered(tx, inquiry)).map((question) => ({
    ...question,
    validation: {},
    options: question.options.map((option) => ({ ...option, isRetired: false })),
  }));
  const typed = Object.fromEntries(
    answered.map((question) => [
      question.code,
      typeAnswer(context, question, inquiry.answers[question.code]),
    ]),
  );
  // An option that was deleted outright is left behind, on the inquiry.
  const asked = answered.filter((question) => !checkAnswer(context, question, typed[question.code]).problem);
  await saveAnswers(tx, context, { contact }, { asked, known: asked, held: {} }, typed);
}
