import { eq } from "drizzle-orm";
import { groups } from "~db/schema/access";
import { inquiries, inquiryReplies } from "~db/schema/inquiries";
import { leadSources } from "~db/schema/leads";
import { mails } from "~db/schema/mails";
import { formCategories } from "~db/schema/questions";
import { users } from "~db/schema/users";
import { can } from "~/access/actor";
import { defineOperation, type Context } from "~/access/operation.server";
import { listLikelyDuplicates } from "~/features/contacts/duplicates.server";
import { formatPhone } from "~/features/contacts/phones.server";
import { loadQuestions } from "~/features/questions/catalogue.server";
import { wordSheet } from "~/features/questions/forms.server";
import { localize } from "~/i18n/languages";
import { found } from "~/platform/refusal";
import { nameOf, oneInquiry, selectInquiry, toLeadDetails, type InquiryRow } from "./records.server";

/** The questions that were answered. They applied then, whatever the firm has made of their conditions since. */
export async function loadAnswered(db: Context["db"], { answers }: InquiryRow) {
  return (await loadQuestions(db))
    .filter(({ code }) => answers[code] !== undefined)
    .map((question) => ({ ...question, conditions: [] }));
}

async function listReplies({ db }: Context, inquiryId: string) {
  const { id, body, createdAt } = inquiryReplies;
  const rows = await db
    .select({ id, body, createdAt, author: users.name, delivery: mails.status })
    .from(inquiryReplies)
    .innerJoin(users, eq(users.id, inquiryReplies.authorId))
    .leftJoin(mails, eq(mails.id, inquiryReplies.mailId))
    .where(eq(inquiryReplies.inquiryId, inquiryId))
    .orderBy(createdAt, id);
  return rows.map((reply) => ({ ...reply, createdAt: reply.createdAt.toISOString() }));
}

export const getInquiry = defineOperation({
  needs: "inquiries:list",
  input: oneInquiry,

  async run(context, { inquiryId }) {
    const { db, actor, language, settings } = context;
    const inquiry = found(await selectInquiry(db, actor, inquiryId));
    const { id, status, email, phone, message, utm, referrer, contactId, consent } = inquiry;
    const [related, asked, replies, matches] = await Promise.all([
      db
        .select({
          assignee: { id: users.id, name: users.name },
          group: groups.name,
          source: leadSources.names,
          category: formCategories.names,
        })
        .from(inquiries)
        .leftJoin(users, eq(users.id, inquiries.assignedTo))
        .leftJoin(groups, eq(groups.id, inquiries.groupId))
        .leftJoin(leadSources, eq(leadSources.id, inquiries.sourceId))
        .leftJoin(formCategories, eq(formCategories.id, inquiries.categoryId))
        .where(eq(inquiries.id, inquiryId)),
      loadAnswered(db, inquiry),
      listReplies(context, inquiryId),
      !contactId && can(actor, "customers:list")
        ? listLikelyDuplicates(context, toLeadDetails(inquiry))
        : null,
    ]);
    const { assignee, group, source, category } = found(related);

    return {
      ...{ id, status, email, phone, message, utm, referrer, contactId, assignee, group, replies },
      matches: matches ?? [],
      name: nameOf(inquiry),
      displayPhone: phone && formatPhone(phone),
      language: inquiry.language,
      source: source && localize(source, language),
      category: category && localize(category, language),
      answers: wordSheet(context, { asked, known: asked, held: inquiry.answers }),
      consent: { text: consent.text, marketing: consent.marketing },
      canMail: settings.mail !== null,
      createdAt: inquiry.createdAt.toISOString(),
    };
  },
});
