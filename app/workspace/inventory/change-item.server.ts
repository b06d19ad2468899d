import { eq, inArray } from "drizzle-orm";
import { z } from "zod";
import { only, type Transaction } from "~db/client.server";
import { inventoryImages, inventoryItems } from "~db/schema/inventory";
import { inventoryTermKinds } from "~db/vocabulary";
import { noInput, type Context } from "~/access/operation.server";
import { dropFiles, keepFile } from "~/platform/files/keep.server";
import { reencodePicture } from "~/platform/files/pictures.server";
import { upload } from "~/platform/files/upload.server";
import { anyText, flag, id, listOf, optional, text } from "~/platform/input/fields.server";
import { typedNumber } from "~/platform/input/money.server";
import { conflict, invalidField, required } from "~/platform/refusal";
import { transact } from "~/platform/transact.server";
import { fold } from "~/platform/words";
import { labelIds } from "../labels/labels.server";
import { readFigures } from "./figures.server";
import { define, imagePath, ownItems, tags, viewItems, type ItemRow, type ItemView } from "./records.server";
import { requireTerm } from "./terms.server";

const mostItems = 5000;
const mostImages = 12;

export const itemFields = z.object({
  name: text(200).optional(),
  description: optional(anyText(5000)),
  category: optional(id),
  brand: optional(id),
  vendor: optional(id),
  tags: labelIds.optional(),
  sku: optional(anyText(60)),
  barcode: optional(anyText(60)),
  stock: optional(typedNumber),
  reserved: optional(typedNumber),
  cost: optional(typedNumber),
  basePrice: optional(typedNumber),
  taxPercent: optional(typedNumber),
  weight: optional(typedNumber),
  images: listOf(z.string(), mostImages).optional().describe("Those of its images to keep, in order"),
  active: flag.unwrap().optional(),
});

const change = itemFields.extend({ id, file: listOf(upload, mostImages).optional() });
type Change = z.output<typeof change>;

async function setImages(
  tx: Transaction,
  { files, now }: Context,
  itemId: string,
  { images, file = [] }: Pick<Change, "images" | "file">,
): Promise<void> {
  const rows = await tx
    .select()
    .from(inventoryImages)
    .where(eq(inventoryImages.itemId, itemId))
    .orderBy(inventoryImages.position);
  const before = rows.map(({ fileId }) => fileId);
  const kept = images
    ? [...new Set(images)].flatMap((path) => before.filter((fileId) => imagePath(fileId) === path))
    : [...before];
  if (images && kept.length < new Set(images).size) throw invalidField("images", "inventory.unknownImage");
  if (kept.length + file.length > mostImages)
    throw invalidField("file", "input.tooMany", { maximum: mostImages });

  for (const picture of file)
    kept.push(
      await keepFile(
        tx,
        await reencodePicture(files, picture, { field: "file", side: 1000, fit: "inside" }),
        now(),
      ),
    );
  await tx.delete(inventoryImages).where(inArray(inventoryImages.fileId, before));
  if (kept.length > 0)
    await tx.insert(inventoryImages).values(kept.map((fileId, position) => ({ fileId, itemId, position })));
  await dropFiles(
    tx,
    before.filter((fileId) => !kept.includes(fileId)),
  );
}

const lockItem = async (tx: Transaction, { actor }: Context, itemId: string): Promise<ItemRow | undefined> =>
  (
    await tx
      .select()
      .from(inventoryItems)
      .where(ownItems(actor, eq(inventoryItems.id, itemId)))
      .for("update")
  )[0];

/** Null when the caller has no such product. */
function changeItem(context: Context, sent: Change): Promise<ItemView | null> {
  return transact(context.db, async (tx) => {
    const item = await lockItem(tx, context, sent.id);
    if (!item) return null;
    const { name = item.name, description, sku, barcode, active } = sent;
    for (const kind of inventoryTermKinds) await requireTerm(tx, context.actor, kind, sent[kind]);
    const terms = { categoryId: sent.category, brandId: sent.brand, vendorId: sent.vendor };
    const isItem = eq(inventoryItems.id, item.id);
    await tx
      .update(inventoryItems)
      .set({
        name,
        nameKey: fold(name),
        description,
        sku,
        barcode,
        active,
        ...terms,
        ...readFigures(context, item, sent),
      })
      .where(isItem);
    if (sent.tags) await tags.set(tx, item, sent.tags, "tags");
    if (sent.images ?? sent.file) await setImages(tx, context, item.id, sent);
    return only(await viewItems(tx, context.actor, isItem));
  });
}

async function startItem({ db, actor, firm: { currency }, now }: Context, name: string): Promise<ItemView> {
  if ((await db.$count(inventoryItems, ownItems(actor))) >= mostItems)
    throw conflict("inventory.full", { values: { maximum: mostItems } });
  const { id } = only(
    await db
      .insert(inventoryItems)
      .values({ ownerId: actor.userId, name, nameKey: fold(name), currency, createdAt: now() })
      .returning(),
  );
  return only(await viewItems(db, actor, eq(inventoryItems.id, id)));
}

export const createBlankItem = define({
  input: noInput,
  run: (context) => startItem(context, "A New Product"),
});

export const addItem = define({
  input: z.object({ name: text(200) }),
  run: (context, { name }) => startItem(context, name),
});

export const updateItem = define({ input: change, run: changeItem });

/** The page's form, on which a product that has gone is a refusal. */
export const saveItem = define({
  input: change,

  async run(context, sent) {
    await required(changeItem(context, sent));
  },
});

export const deleteItem = define({
  input: z.object({ id }),

  run: (context, { id }) =>
    transact(context.db, async (tx) => {
      if (!(await lockItem(tx, context, id))) return true;
      await setImages(tx, context, id, { images: [] });
      await tx.delete(inventoryItems).where(eq(inventoryItems.id, id));
      return true;
    }),
});
