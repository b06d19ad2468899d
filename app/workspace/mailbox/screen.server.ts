import { eq } from "drizzle-orm";
import { mailboxMails, type Correspondent } from "~db/schema/mailbox";
import type { Context, ResultOf } from "~/access/operation.server";
import { id, optional } from "~/platform/input/fields.server";
import { getAccount } from "./account/account.server";
import { listContactsOf } from "./contacts.server";
import { listFolders } from "./folders.server";
import { hasRemoteImages } from "./html.server";
import { listLabels } from "./labels.server";
import { listFields, readPage } from "./list-mails.server";
import { wordProblem } from "./problems.server";
import { define, findOwnMail, isDraft, ownMails } from "./records.server";
import { getSettings } from "./settings.server";
import { readMails, toMailView, type ReadMail } from "./views.server";

const nameOf = ({ name, address }: Correspondent): string => name ?? address;

const toLine = (mail: ReadMail) => ({
  id: mail.id,
  people: (mail.homeFolder === "inbox" ? [mail.from] : mail.to).map(nameOf).join(", "),
  isOwn: mail.homeFolder !== "inbox",
  isDraft: isDraft(mail),
  subject: mail.subject,
  start: mail.text.slice(0, 140).toWellFormed(),
  date: mail.date.toISOString(),
  starred: mail.starred,
  important: mail.important,
  unread: mail.unread,
  hasAttachments: mail.attachments.length > 0,
  labels: mail.labels,
  status: mail.status,
  hasProblem: mail.problem !== null,
  isLeaving: mail.status === "sending" || (mail.status === "queued" && mail.attempts === 0),
});

/** Opening a mail is what reads it. */
async function openMail(context: Context, mailId: string) {
  const isAsked = eq(mailboxMails.id, mailId);
  await context.db
    .update(mailboxMails)
    .set({ unread: false })
    .where(ownMails(context, isAsked, eq(mailboxMails.unread, true)));
  const [mail] = await readMails(context, isAsked);
  if (!mail) return null;

  const html = mail.hasHtml ? (await findOwnMail(context, mailId)).html : null;
  return {
    ...toLine(mail),
    ...toMailView(mail),
    sender: nameOf(mail.from),
    hasOthers: mail.to.length + mail.cc.length > 1,
    hasHtml: mail.hasHtml,
    hasRemoteImages: hasRemoteImages(html ?? ""),
    problem: wordProblem(mail.problem, context.language),
    contacts: await listContactsOf(context, mail),
  };
}

export const openMailbox = define({
  input: listFields.extend({ mailId: optional(id) }),
  async run(context, { mailId, ...asked }) {
    // First, so that the counts and the list show it as read.
    const mail = mailId ? await openMail(context, mailId) : null;
    const [{ mails, pagination }, folders, labels, { messageLayout }, account] = await Promise.all([
      readPage(context, asked),
      listFolders(context),
      listLabels(context),
      getSettings(context),
      getAccount(context),
    ]);
    return { mail, lines: mails.map(toLine), pagination, folders, labels, messageLayout, account };
  },
});

export type Mailbox = ResultOf<typeof openMailbox>;
export type OpenMail = NonNullable<Mailbox["mail"]>;
