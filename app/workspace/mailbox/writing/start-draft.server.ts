import { and, isNotNull, ne } from "drizzle-orm";
import { v7 as newId } from "uuid";
import { z } from "zod";
import type { Correspondent } from "~db/schema/mailbox";
import { users } from "~db/schema/users";
import type { Context } from "~/access/operation.server";
import { isActiveStaff } from "~/features/users/staff.server";
import { translators } from "~/i18n/translate.server";
import { id, optional, text } from "~/platform/input/fields.server";
import { conflict } from "~/platform/refusal";
import { writeAddress, writeAddresses } from "../addresses.server";
import { attachmentsOf, define, findOwnMail, isDraft, type MailRow } from "../records.server";
import { getSettings } from "../settings.server";
import { findSender } from "./sender.server";

const prefixed = (prefix: string, known: RegExp, subject: string): string =>
  known.test(subject) ? subject : `${prefix}: ${subject}`;

function describeOriginal({ language, firm }: Context, mail: MailRow) {
  const style = { dateStyle: "long", timeStyle: "short", timeZone: firm.timeZone } as const;
  return { date: mail.date.toLocaleString(language, style), from: writeAddress(mail.from) };
}

function replyTo(context: Context, mail: MailRow, own: string[], toAll: boolean) {
  const author = mail.replyTo.length > 0 ? mail.replyTo : [mail.from];
  const to = mail.homeFolder === "inbox" ? author : mail.to;
  const isNew = ({ address }: Correspondent): boolean =>
    !own.includes(address) && to.every((each) => each.address !== address);
  const heading = translators[context.language].t("mailbox:compose.wrote", describeOriginal(context, mail));
  return {
    to: writeAddresses(to),
    cc: writeAddresses(toAll ? [...mail.to, ...mail.cc].filter(isNew) : []),
    subject: prefixed("Re", /^re\s?:/i, mail.subject),
    below: `${heading}\n${mail.text.replace(/^/gm, "> ")}`,
    answers: mail.id,
  };
}

function forward(context: Context, mail: MailRow) {
  const facts = { ...describeOriginal(context, mail), to: writeAddresses(mail.to), subject: mail.subject };
  return {
    subject: prefixed("Fwd", /^(fwd?|rv|tr)\s?:/i, mail.subject),
    below: `${translators[context.language].t("mailbox:compose.forwarded", facts)}\n\n${mail.text}`,
  };
}

function resume(mail: MailRow) {
  if (!isDraft(mail)) throw conflict("mailbox.alreadySent");
  const [to, cc, bcc] = [writeAddresses(mail.to), writeAddresses(mail.cc), writeAddresses(mail.bcc)];
  return { draftId: mail.id, to, cc, bcc, subject: mail.subject, text: mail.text };
}

/** What the form starts with. Its id is drawn here, so that sending it twice sends one mail. */
export const startDraft = define({
  input: z.object({
    mailId: optional(id),
    as: z.enum(["draft", "reply", "replyAll", "forward"]).default("draft"),
    to: optional(text(500)),
  }),

  async run(context, { mailId, as, to }) {
    const { db, actor } = context;
    const mail = mailId ? await findOwnMail(context, mailId) : null;
    const { inside, outside } = await findSender(context);
    const own = [inside.address, outside?.address ?? ""];
    const { signature } = await getSettings(context);

    const blank = { draftId: newId(), answers: "", to: to ?? "", cc: "", bcc: "", subject: "", below: "" };
    const quoting =
      mail &&
      as !== "draft" &&
      (as === "forward" ? forward(context, mail) : replyTo(context, mail, own, as === "replyAll"));
    const { below, ...fields } = { ...blank, ...quoting };
    const text = ["", ...[signature && `-- \n${signature}`, below].filter(Boolean)].join("\n\n");
    const attachments = mail && !as.startsWith("reply") ? await attachmentsOf(db, mail.id) : [];
    const colleagues = await db
      .select({ name: users.name, address: users.email })
      .from(users)
      .where(and(isActiveStaff, isNotNull(users.email), ne(users.id, actor.userId)))
      .orderBy(users.name);

    return {
      ...fields,
      text,
      ...(mail && as === "draft" && resume(mail)),
      attachments: attachments.map(({ id, file }) => ({ id, name: file.name })),
      colleagues: colleagues.map(({ name, address }) => writeAddress({ name, address: address ?? "" })),
      accountAddress: outside?.address ?? null,
    };
  },
});
