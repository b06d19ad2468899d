import { and, eq, inArray, sql } from "drizzle-orm";
import { NIL } from "uuid";
import { z } from "zod";
import { only, type Transaction } from "~db/client.server";
import { mailboxAttachments, mailboxMails } from "~db/schema/mailbox";
import { users } from "~db/schema/users";
import type { Context } from "~/access/operation.server";
import { isActiveStaff } from "~/features/users/staff.server";
import { keepFile } from "~/platform/files/keep.server";
import { upload } from "~/platform/files/upload.server";
import { anyText, email, id, listOf, optional, verbatimText } from "~/platform/input/fields.server";
import { inMegabytes, limits } from "~/platform/limits";
import { enqueue } from "~/platform/queue/jobs.server";
import { conflict, found, invalidField } from "~/platform/refusal";
import { transact } from "~/platform/transact.server";
import { parseAddresses } from "../addresses.server";
import {
  arrivalKey,
  attach,
  attachmentsOf,
  define,
  detach,
  identify,
  insertMail,
  isDraft,
  noteArrival,
  ownMails,
  selectAttachments,
  selectOwnMail,
  toRow,
  type Attached,
  type MailRow,
} from "../records.server";
import { sendQueuedMails } from "./send-queued.server";
import { findSender, type Sender } from "./sender.server";

const mostRecipients = 100;
const recipientFields = ["to", "cc", "bcc"] as const;

const recipients = anyText(10_000).default("").transform(parseAddresses);

const draftFields = z.object({
  draftId: id.refine((value) => value !== NIL),
  answers: optional(id),
  to: recipients,
  cc: recipients,
  bcc: recipients,
  subject: anyText(1100)
    .overwrite((subject) => subject.replace(/\s+/g, " "))
    .default(""),
  text: verbatimText(500_000).default(""),
  /** Attachments of the draft, or of a mail that is forwarded. */
  kept: listOf(id, 200).default([]),
  files: listOf(upload, limits.filesPerRequest).default([]),
});
type Draft = z.output<typeof draftFields>;

/** Null when this very mail has already gone, as after a second click. */
async function keepDraft(
  tx: Transaction,
  outer: Context,
  sender: Sender,
  draft: Draft,
): Promise<MailRow | null> {
  const context = { ...outer, db: tx };
  const { draftId, answers, kept, files, ...written } = draft;
  const [original] = answers ? await selectOwnMail(context, answers) : [];
  const row = toRow({
    ...written,
    id: draftId,
    ownerId: context.actor.userId,
    folder: "drafts",
    from: sender.outside ?? sender.inside,
    fromUserId: context.actor.userId,
    references: original?.messageId ? [...original.references, original.messageId] : undefined,
    date: context.now(),
    unread: false,
  });
  await tx.insert(mailboxMails).values(row).onConflictDoNothing();
  const before = found(await selectOwnMail(context, draftId).for("update"));
  if (!isDraft(before)) {
    const wordsOf = ({ to, cc, bcc, subject, text }: typeof written): string =>
      JSON.stringify([[...to, ...cc, ...bcc].map(({ address }) => address), subject, text]);
    if (wordsOf(before) === wordsOf(written)) return null;
    throw conflict("mailbox.alreadySent");
  }
  await replaceAttachments(tx, context, draft);
  return only(await tx.update(mailboxMails).set(row).where(eq(mailboxMails.id, draftId)).returning());
}

async function replaceAttachments(
  tx: Transaction,
  context: Context,
  { draftId, kept, files }: Draft,
): Promise<void> {
  const held = await selectAttachments(tx, ownMails(context, inArray(mailboxAttachments.id, kept)));
  if (held.length < new Set(kept).size) throw invalidField("kept", "mailbox.attachmentGone");
  const sizes = [...held.map(({ file }) => file.size), ...files.map(({ bytes }) => bytes.size)];
  if (sizes.reduce((sum, size) => sum + size, 0) > limits.fileBytes)
    throw invalidField("files", "mailbox.tooHeavy", { limit: inMegabytes(limits.fileBytes) });

  const dropped = (await attachmentsOf(tx, draftId)).map(({ id }) => id).filter((id) => !kept.includes(id));
  const added: Attached[] = held
    .filter(({ mailId }) => mailId !== draftId)
    .map(({ file }) => ({ fileId: file.id }));
  for (const file of files) added.push({ fileId: await keepFile(tx, file, context.now()) });
  await attach(tx, draftId, added);
  await detach(tx, inArray(mailboxAttachments.id, dropped));
}

/** A draft may hold addresses that are only half written. */
export const saveDraft = define({
  input: draftFields,
  async run(context, draft) {
    const sender = await findSender(context);
    await transact(context.db, (tx) => keepDraft(tx, context, sender, draft));
  },
});

/** The colleagues among the recipients. It goes by the address they sign in with, which nobody else can claim. */
async function checkRecipients({ db }: Context, sender: Sender, draft: Draft): Promise<string[]> {
  const all = recipientFields.flatMap((field) => draft[field].map(({ address }) => ({ field, address })));
  if (all.length === 0) throw invalidField("to", "input.required");
  if (all.length > mostRecipients) throw invalidField("to", "input.tooMany", { maximum: mostRecipients });

  const signInAddress = sql<string>`lower(${users.email})`;
  const colleagues = await db
    .select({ id: users.id, address: signInAddress })
    .from(users)
    .where(
      and(
        isActiveStaff,
        inArray(
          signInAddress,
          all.map(({ address }) => address),
        ),
      ),
    );
  for (const { field, address } of all) {
    if (!email.safeParse(address).success) throw invalidField(field, "input.email", { value: address });
    if (!sender.outside && !colleagues.some((colleague) => colleague.address === address))
      throw invalidField(field, "mailbox.needsAccount", { value: address });
  }
  return colleagues.map(({ id }) => id);
}

/** Colleagues get their copy at once. With an account the mail also leaves by it, and is not fetched back. */
export const sendDraft = define({
  input: draftFields,
  async run(context, draft) {
    const sender = await findSender(context);
    const colleagueIds = await checkRecipients(context, sender, draft);

    await transact(context.db, async (tx) => {
      const mail = await keepDraft(tx, context, sender, draft);
      if (!mail) return;
      const messageId = `<${mail.id}@${mail.from.address.split("@").at(-1)}>`;
      const identity = identify({ ...mail, messageId });
      const leaving = sender.outside && ({ status: "queued", statusAt: mail.date } as const);
      await tx
        .update(mailboxMails)
        .set({ folder: "sent", homeFolder: "sent", messageId, ...leaving })
        .where(eq(mailboxMails.id, mail.id));
      await noteArrival(tx, mail.ownerId, arrivalKey("sent", identity));
      if (leaving) await enqueue(tx, sendQueuedMails, {});

      const { to, cc, subject, text, date, references, fromUserId } = mail;
      const copy = { to, cc, subject, text, date, references, fromUserId, messageId, from: sender.inside };
      const attached = (await attachmentsOf(tx, mail.id)).map(({ file }) => ({ fileId: file.id }));
      for (const ownerId of colleagueIds) {
        await noteArrival(tx, ownerId, arrivalKey("inbox", identity));
        await insertMail(tx, { ...copy, ownerId, folder: "inbox", unread: true }, attached);
      }
    });
  },
});

/** Only a person may decide to repeat a mail that may have left. */
export const sendAgain = define({
  input: z.object({ id }),
  run: (context, { id }) =>
    transact(context.db, async (tx) => {
      await tx
        .update(mailboxMails)
        .set({ status: "queued", statusAt: context.now(), attempts: 0, problem: null })
        .where(
          ownMails(context, eq(mailboxMails.id, id), inArray(mailboxMails.status, ["failed", "unknown"])),
        );
      await enqueue(tx, sendQueuedMails, {});
    }),
});
