import { and, eq, gt } from "drizzle-orm";
import { only } from "~db/client.server";
import { inquiryReplies } from "~db/schema/inquiries";
import { users } from "~db/schema/users";
import { defineOperation } from "~/access/operation.server";
import { translators } from "~/i18n/translate.server";
import { minutesFrom } from "~/platform/days";
import { recordEvent } from "~/platform/events/record.server";
import { text } from "~/platform/input/fields.server";
import { queueMail } from "~/platform/mail/queue.server";
import { conflict } from "~/platform/refusal";
import { changeInquiry, nameOf, oneInquiry, requireNotSpam, updateInquiry } from "./records.server";

const repeatMinutes = 10;

/** The person's own answer goes to the adviser's mailbox. Whoever replies to an unassigned inquiry takes it. */
export const replyToInquiry = defineOperation({
  needs: "inquiries:update",
  input: oneInquiry.extend({ body: text(10_000) }),

  run: (context, { inquiryId, body }) =>
    changeInquiry(context, inquiryId, async (tx, inquiry) => {
      const { email, language, contactId } = inquiry;
      const createdAt = context.now();
      requireNotSpam(inquiry);
      if (!email) throw conflict("inquiries.noEmail");
      const isRepeat = and(
        eq(inquiryReplies.inquiryId, inquiryId),
        eq(inquiryReplies.body, body),
        gt(inquiryReplies.createdAt, minutesFrom(createdAt, -repeatMinutes)),
      );
      if ((await tx.$count(inquiryReplies, isRepeat)) > 0) return;

      const author = only(await tx.select().from(users).where(eq(users.id, context.actor.userId)));
      const t = translators[language].getFixedT(null, "inquiries");
      const replace = { company: context.firm.companyName };
      const mailId = await queueMail(
        tx,
        { toAddress: email, toName: nameOf(inquiry), contactId, replyTo: author.email, isByHand: true },
        {
          language,
          subject: t("mail.subject", { replace }),
          paragraphs: [...body.split(/\n{2,}/), author.name],
          footnote: t("mail.footnote", { replace }),
        },
        createdAt,
      );
      await tx.insert(inquiryReplies).values({ inquiryId, authorId: author.id, body, mailId, createdAt });
      await recordEvent(tx, context, { type: "inquiry.replied", inquiryId });
      if (contactId) return;
      await updateInquiry(tx, inquiryId, { status: "replied", assignedTo: inquiry.assignedTo ?? author.id });
    }),
});
