import { eq, inArray, type SQL } from "drizzle-orm";
import { z } from "zod";
import { mailboxAttachments, mailboxMails } from "~db/schema/mailbox";
import { isAnyOf } from "~db/sql";
import { mailFolders } from "~db/vocabulary";
import type { Context } from "~/access/operation.server";
import { downloadFields, type StoredDownload } from "~/platform/files/views.server";
import { flag, id, listOf, optional, verbatimText } from "~/platform/input/fields.server";
import { conflict, found, invalidField } from "~/platform/refusal";
import { transact } from "~/platform/transact.server";
import { labelIds } from "../labels/labels.server";
import { mailLabels } from "./labels.server";
import {
  define,
  detach,
  isDraft,
  ownMails,
  searchKeyOf,
  selectAttachments,
  selectOwnMail,
} from "./records.server";
import { readMails, toMailView } from "./views.server";

const mark = flag.unwrap().optional();
const marks = { starred: mark, important: mark, unread: mark };

export const getMail = define({
  input: z.object({ id }),
  async run(context, { id }) {
    const [mail] = await readMails(context, eq(mailboxMails.id, id));
    return mail ? toMailView(mail) : null;
  },
});

export const mailChanges = z.object({
  ...marks,
  folder: z.enum(mailFolders).optional(),
  labels: labelIds.optional(),
  subject: verbatimText(1_000_000).optional().describe("Only a draft's can change"),
  content: verbatimText(1_000_000).optional().describe("Only a draft's can change"),
});

export const changeMail = define({
  input: mailChanges.extend({ id }),
  async run(context, { id, labels, subject, content, ...changes }) {
    await transact(context.db, async (tx) => {
      const [mail] = await selectOwnMail({ ...context, db: tx }, id).for("no key update");
      if (!mail) return;
      const words = { subject: subject ?? mail.subject, text: content ?? mail.text };
      if (!isDraft(mail) && (words.subject !== mail.subject || words.text !== mail.text))
        throw invalidField(words.text === mail.text ? "subject" : "content", "mailbox.notADraft");

      const rewritten = isDraft(mail) && { ...words, searchKey: searchKeyOf({ ...mail, ...words }) };
      await tx
        .update(mailboxMails)
        .set({ ...changes, ...rewritten, folder: changes.folder ?? mail.folder })
        .where(eq(mailboxMails.id, id));
      if (labels) await mailLabels.set(tx, mail, labels, "labels");
    });
    return getMail(context, { id });
  },
});

/** The screen's own, since its address may hold a `folder` that is no order to move anything. */
export const labelMail = define({
  input: z.object({ id, labels: labelIds }),
  run: (context, input) => changeMail(context, input),
});

export const markMails = define({
  input: z.object({ ids: listOf(id, 100), ...marks, moveTo: optional(z.enum(["home", "spam", "trash"])) }),
  async run(context, { ids, moveTo, ...changes }) {
    if (ids.length === 0) throw conflict("mailbox.noneChosen");
    const folder = moveTo === "home" ? mailboxMails.homeFolder : (moveTo ?? mailboxMails.folder);
    await context.db
      .update(mailboxMails)
      .set({ ...changes, folder })
      .where(ownMails(context, inArray(mailboxMails.id, ids)));
  },
});

const erase = (context: Context, where: SQL): Promise<void> =>
  transact(context.db, async (tx) => {
    const doomed = await tx
      .select({ id: mailboxMails.id })
      .from(mailboxMails)
      .where(ownMails(context, where))
      .for("update");
    const ids = doomed.map(({ id }) => id);
    await detach(tx, isAnyOf(mailboxAttachments.mailId, ids));
    await tx.delete(mailboxMails).where(isAnyOf(mailboxMails.id, ids));
  });

export const deleteMail = define({
  input: z.object({ id }),
  run: (context, { id }) => erase(context, eq(mailboxMails.id, id)),
});

export const emptyFolder = define({
  input: z.object({ folder: z.enum(["spam", "trash"]) }),
  run: (context, { folder }) => erase(context, eq(mailboxMails.folder, folder)),
});

export const getAttachment = define({
  input: z.object({ attachmentId: id, ...downloadFields }),
  async run(context, { attachmentId, download }): Promise<StoredDownload> {
    const isAsked = ownMails(context, eq(mailboxAttachments.id, attachmentId));
    return { file: found(await selectAttachments(context.db, isAsked)).file, asAttachment: download };
  },
});
