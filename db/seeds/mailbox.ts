import { v7 as newId } from "uuid";
import { labels } from "~db/schema/labels";
import { mailboxAttachments, mailboxLabels, mailboxMails } from "~db/schema/mailbox";
import type { Actor } from "~/access/actor";
import { keepFile } from "~/platform/files/keep.server";
import { sanitizeMail } from "~/workspace/mailbox/html.server";
import { toRow } from "~/workspace/mailbox/records.server";
import { findSender } from "~/workspace/mailbox/writing/sender.server";
import { outsiders, sampleLabels, sampleMails } from "./mailbox-texts";
import { writeLetter } from "./specimens";
import type { Stage } from "./stage";

export async function fillMailbox(
  stage: Stage,
  { admin, north, south }: Record<"admin" | "north" | "south", Actor>,
): Promise<void> {
  const { db, files, now } = stage.services;
  const ownerId = admin.userId;
  const addressOf = async (actor: Actor) => (await findSender(stage.as(actor))).inside;
  const owner = await addressOf(admin);
  const people = { ...outsiders, north: await addressOf(north), south: await addressOf(south) };

  const samples = sampleMails.map(
    ({ with: other, folder = "inbox", label, attachment, html, ...mail }, index) => {
      const id = newId();
      const isOwn = folder === "sent" || folder === "drafts";
      const [from, to] = isOwn ? [owner, people[other]] : [people[other], owner];
      stage.goBack(index);
      const row = toRow({
        unread: false,
        ...mail,
        id,
        ownerId,
        folder: isOwn ? folder : "inbox",
        messageId: `<${id}@demo.test>`,
        from,
        to: [to],
        cc: other === "north" ? [people.south] : [],
        html: html && sanitizeMail(html),
        date: stage.as(admin).now(),
      });
      return { id, label, attachment, row: { ...row, folder } };
    },
  );
  await db.insert(mailboxMails).values(samples.map(({ row }) => row));

  const made = await db
    .insert(labels)
    .values(
      Object.entries(sampleLabels).map(([title, color]) => ({
        ownerId,
        app: "mailbox" as const,
        title,
        slug: title.toLowerCase(),
        color,
      })),
    )
    .returning();
  await db
    .insert(mailboxLabels)
    .values(
      made.flatMap(({ id: labelId, title }) =>
        samples.filter(({ label }) => label === title).map(({ id }) => ({ itemId: id, labelId })),
      ),
    );

  await db.transaction(async (tx) => {
    for (const { id: mailId, attachment, row } of samples) {
      if (!attachment) continue;
      const fileId = await keepFile(tx, await writeLetter(files, attachment, row.from.name ?? ""), now());
      await tx.insert(mailboxAttachments).values({ mailId, fileId });
    }
  });
}
