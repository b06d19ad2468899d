import { z } from "zod";
import type { Context } from "~/access/operation.server";
import { fileMail, listContactsAt } from "~/features/filed-mails/filed-mails.server";
import { id } from "~/platform/input/fields.server";
import { conflict, found } from "~/platform/refusal";
import { transact } from "~/platform/transact.server";
import { writeAddress, writeAddresses } from "./addresses.server";
import { attachmentsOf, define, findOwnMail, identify, isDraft, type MailRow } from "./records.server";

/** The contacts whom the reader sees among a mail's sender or, if it is their own, its recipients. */
export function listContactsOf(context: Context, mail: Omit<MailRow, "html" | "searchKey">) {
  const people = mail.homeFolder === "inbox" ? [mail.from] : [...mail.to, ...mail.cc];
  return listContactsAt(
    context,
    people.map(({ address }) => address),
    identify(mail),
  );
}

export const addToTimeline = define({
  needs: ["staff", "customers:list", "customers:update"],
  input: z.object({ id, contactId: id }),
  async run(context, { id, contactId }) {
    const mail = await findOwnMail(context, id);
    found((await listContactsOf(context, mail)).filter((contact) => contact.id === contactId));
    if (isDraft(mail) || (mail.status ?? "sent") !== "sent") throw conflict("mailbox.notSent");

    const copy = {
      contactId,
      key: identify(mail),
      from: writeAddress(mail.from),
      to: writeAddresses([...mail.to, ...mail.cc]),
      subject: mail.subject,
      text: mail.text,
      attachmentNames: (await attachmentsOf(context.db, id)).map(({ file }) => file.name),
      date: mail.date,
    };
    await transact(context.db, (tx) => fileMail(tx, context, copy));
  },
});
