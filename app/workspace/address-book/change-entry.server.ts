import { buffer } from "node:stream/consumers";
import { eq } from "drizzle-orm";
import { z } from "zod";
import { only } from "~db/client.server";
import { addressEntries } from "~db/schema/address-book";
import { noInput, type Context } from "~/access/operation.server";
import { receiveDataUrl } from "~/platform/files/data-url.server";
import { reencodePicture } from "~/platform/files/pictures.server";
import { upload, type Upload } from "~/platform/files/upload.server";
import { anyText, email, id, optional, text } from "~/platform/input/fields.server";
import { isoInstant } from "~/platform/input/moments.server";
import { conflict } from "~/platform/refusal";
import { sanitizeRichText } from "~/platform/rich-text/sanitize.server";
import { transact } from "~/platform/transact.server";
import { fold } from "~/platform/words";
import { labelIds } from "../labels/labels.server";
import { define, ownEntries, tags, viewEntries, type EntryView } from "./records.server";

const mostEntries = 5000;

export const mostRows = 20;

const label = anyText(40)
  .nullish()
  .transform((value) => value ?? "");
const job = { title: optional(anyText(120)), company: optional(anyText(120)) };

export const entryFields = z.object({
  name: text(200).optional(),
  avatar: optional(z.union([upload, z.string()])),
  background: optional(anyText(500)),
  emails: z
    .array(z.object({ email: optional(email), label }))
    .max(mostRows)
    .transform((rows) => rows.flatMap(({ email, label }) => (email ? { email, label } : [])))
    .optional(),
  phoneNumbers: z
    .array(z.object({ country: text(2).regex(/^[a-z]{2}$/i), phoneNumber: anyText(40), label }))
    .max(mostRows)
    .transform((rows) => rows.filter(({ phoneNumber }) => phoneNumber))
    .optional(),
  ...job,
  job: z.object(job).nullish(),
  birthday: optional(isoInstant),
  address: optional(anyText(300)),
  notes: optional(anyText(100_000)),
  tags: labelIds.optional(),
});

type Change = z.output<typeof entryFields>;

async function toAvatar({ files }: Context, picture: Upload | string): Promise<string> {
  const original =
    typeof picture === "string" ? await receiveDataUrl(files, "avatar", "avatar", picture) : picture;
  const { storageKey } = (
    await reencodePicture(files, original, { field: "avatar", side: 192, fit: "cover" })
  ).bytes;
  const bytes = await buffer(await files.read(storageKey));
  await files.remove(storageKey);
  return `data:image/webp;base64,${bytes.toString("base64")}`;
}

/** A program sends back both the flat field and `job`, of which it changed one. */
const whicheverChanged = (current: string | null, ...sent: (string | null | undefined)[]) =>
  sent.find((value) => value !== undefined && value !== current);

/** With no id it adds one. Null when the caller has no such entry. */
export function saveEntry(
  context: Context,
  addressId: string | null,
  { tags: tagIds, job, avatar, notes, ...columns }: Change,
): Promise<EntryView | null> {
  const { db, actor } = context;
  return transact(db, async (tx) => {
    if (!addressId && (await tx.$count(addressEntries, ownEntries(actor))) >= mostEntries)
      throw conflict("addressBook.full", { values: { maximum: mostEntries } });
    const [entry] = await (addressId
      ? tx
          .select()
          .from(addressEntries)
          .where(ownEntries(actor, eq(addressEntries.id, addressId)))
          .for("no key update")
      : tx
          .insert(addressEntries)
          .values({ ownerId: actor.userId, name: "New Contact", nameKey: "", createdAt: context.now() })
          .returning());
    if (!entry) return null;

    if (tagIds) await tags.set(tx, entry, tagIds, "tags");
    const isEntry = eq(addressEntries.id, entry.id);
    await tx
      .update(addressEntries)
      .set({
        ...columns,
        nameKey: fold(columns.name ?? entry.name),
        title: whicheverChanged(entry.title, columns.title, job?.title),
        company: whicheverChanged(entry.company, columns.company, job?.company),
        notes: notes && (await sanitizeRichText("notes", notes)),
        avatar: avatar && (avatar === entry.avatar ? undefined : await toAvatar(context, avatar)),
      })
      .where(isEntry);
    return only(await viewEntries(tx, actor, isEntry));
  });
}

export const createBlankEntry = define({ input: noInput, run: (context) => saveEntry(context, null, {}) });

export const updateEntry = define({
  input: entryFields.extend({ id }),
  run: (context, { id, ...change }) => saveEntry(context, id, change),
});

export const setAvatar = define({
  input: z.object({ id, avatar: z.union([upload, z.string().min(1)]) }),
  run: (context, { id, avatar }) => saveEntry(context, id, { avatar }),
});

export const deleteEntry = define({
  input: z.object({ id }),

  async run({ db, actor }, { id }) {
    await db.delete(addressEntries).where(ownEntries(actor, eq(addressEntries.id, id)));
    return true;
  },
});
