import { randomUUID } from "node:crypto";
import { receiveUpload } from "~/platform/files/upload.server";
import { insertMail } from "~/workspace/mailbox/records.server";
import { openMailbox } from "~/workspace/mailbox/screen.server";
import { sendDraft } from "~/workspace/mailbox/writing/write.server";
import { call } from "./http";
import { db } from "./people";

export const ask = async (user, method, path, body = undefined) =>
  (await call(user, method, `/api/apps/mailbox/${path}`, body)).json;

export const mailsIn = async (user, folder = "inbox") =>
  (await ask(user, "GET", `mails?folder=${folder}`)).mails;

export const subjectsIn = async (user, folder) => (await mailsIn(user, folder)).map(({ subject }) => subject);

export const opened = async (user, mailId) => (await openMailbox(user, { mailId })).mail;

export const aTextFile = (user, name, text) => receiveUpload(user.files, name, Buffer.from(text));

/** Puts a mail straight into a mailbox, and answers its id. */
export async function aMail(user, values = {}) {
  const id = randomUUID();
  const mail = {
    id,
    ownerId: user.id,
    folder: "inbox",
    messageId: `<${id}@example.org>`,
    from: { name: "Marta Ruiz", address: "marta@example.org" },
    to: [{ name: null, address: "ana@example.com" }],
    subject: "Hola",
    text: "Buenos días",
    date: user.now(),
    unread: true,
    ...values,
  };
  await db.transaction((tx) => insertMail(tx, mail, []));
  return id;
}

export async function send(user, values) {
  const draft = { draftId: randomUUID(), subject: "Hola", text: "Buenos días", ...values };
  await sendDraft(user, draft);
  return draft.draftId;
}
