import { buffer } from "node:stream/consumers";
import { z } from "zod";
import type { Context } from "~/access/operation.server";
import { decodeText } from "~/platform/files/decode.server";
import { getPreview } from "~/platform/files/previews.server";
import { downloadFields, releaseFile, type StoredDownload } from "~/platform/files/views.server";
import { flag, id } from "~/platform/input/fields.server";
import { notFound } from "~/platform/refusal";
import { define, findItem } from "./tree.server";

/** Under the name that it has now. */
async function release(context: Context, itemId: string, download: boolean): Promise<StoredDownload> {
  const { fileId, name } = await findItem(context.db, context.actor.userId, itemId);
  if (!fileId) throw notFound();
  const { file } = await releaseFile(context, { fileId }, { download });
  return { file: { ...file, name }, asAttachment: download };
}

export const getFile = define({
  input: z.object({
    itemId: id,
    ...downloadFields,
    preview: flag.describe("A picture that any browser can draw"),
  }),

  async run(context, { itemId, download, preview }) {
    const released = await release(context, itemId, download);
    const picture = preview && (await getPreview(context, { fileId: released.file.id, use: "thread" }));
    return picture ? { ...released, file: picture } : released;
  },
});

const shownBytes = 20_000;

/** For the dialog `item.<id>`: how a text file begins. Null for any other. */
export const readStart = define({
  input: z.object({ dialog: z.string() }),

  async run(context, { dialog }) {
    const itemId = id.safeParse(dialog.split(".")[1]).data;
    const { name, fileId } = itemId ? await findItem(context.db, context.actor.userId, itemId) : {};
    if (!itemId || !fileId || !/\.(txt|md|log|csv|tsv)$/i.test(name ?? "")) return null;

    const { file } = await release(context, itemId, false);
    const bytes = await buffer(await context.files.read(file.storageKey, { start: 0, end: shownBytes - 1 }));
    return { text: await decodeText(bytes), isCut: file.size > shownBytes };
  },
});
