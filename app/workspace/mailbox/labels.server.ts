import { eq } from "drizzle-orm";
import { z } from "zod";
import { only } from "~db/client.server";
import { labels } from "~db/schema/labels";
import { mailboxLabels } from "~db/schema/mailbox";
import { users } from "~db/schema/users";
import { noInput } from "~/access/operation.server";
import { id, optional } from "~/platform/input/fields.server";
import { findFreeSlug } from "~/platform/slugs";
import { transact } from "~/platform/transact.server";
import { labelsOf, labelTitle, labelView } from "../labels/labels.server";
import { define } from "./records.server";
import { labelColors } from "./vocabulary";

export const mailLabels = labelsOf("mailbox", mailboxLabels);

export const mailLabelView = labelView.extend({ slug: z.string().nullable(), color: z.string().nullable() });
export type MailLabel = z.infer<typeof mailLabelView>;

const view = { id: labels.id, title: labels.title, slug: labels.slug, color: labels.color };

export const labelFields = z.object({ title: labelTitle, color: optional(z.enum(labelColors)) });

const slugOf = (title: string): string =>
  title
    .toLowerCase()
    .replaceAll(" ", "-")
    .replace(/-+/g, "-")
    .replace(/[^\w-]/g, "");

export const listLabels = define({
  input: noInput,
  run: ({ db, actor }) =>
    db.select(view).from(labels).where(mailLabels.ownedBy(actor.userId)).orderBy(labels.id),
});

export const addLabel = define({
  input: labelFields,
  run: (context, { title, color }) =>
    transact(context.db, async (tx) => {
      const inside = { ...context, db: tx };
      // One at a time, or two could take the same slug.
      await tx
        .select({ id: users.id })
        .from(users)
        .where(eq(users.id, context.actor.userId))
        .for("no key update");
      const taken = (await listLabels(inside)).map(({ slug }) => slug);
      const slug = findFreeSlug(slugOf(title), taken);

      const added = await mailLabels.add(inside, { title });
      return only(
        await tx
          .update(labels)
          .set({ slug, color: color ?? "gray" })
          .where(eq(labels.id, added.id))
          .returning(view),
      );
    }),
});

/** As documented, a new title's slug may be another label's too. */
export const changeLabel = define({
  input: labelFields.partial().extend({ id }),
  async run({ db, actor }, { id, title, color }) {
    const [label] = await db
      .update(labels)
      .set({ title, slug: title && slugOf(title), color: color ?? labels.color })
      .where(mailLabels.ownedBy(actor.userId, eq(labels.id, id)))
      .returning(view);
    return label ?? null;
  },
});
