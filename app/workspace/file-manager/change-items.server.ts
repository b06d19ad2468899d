import { eq, sql } from "drizzle-orm";
import { z } from "zod";
import { only, type Transaction } from "~db/client.server";
import { fileItems } from "~db/schema/file-manager";
import { keepFile } from "~/platform/files/keep.server";
import { upload } from "~/platform/files/upload.server";
import { anyText, failWith, id, listOf, optional, text } from "~/platform/input/fields.server";
import { limits } from "~/platform/limits";
import { conflict, invalidField } from "~/platform/refusal";
import { folderId } from "./browse.server";
import { changeTree, define, findItem, inFolder, requireFolder, treeOf } from "./tree.server";

const mostInFolder = 1000;
const deepest = 20;

const name = text(200).refine(
  (value) => !/[/\\\p{Cc}\p{Bidi_Control}]/u.test(value),
  failWith("fileManager.badName"),
);

async function isTaken(
  tx: Transaction,
  ownerId: string,
  folderId: string | null,
  name: string,
  exceptId?: string,
): Promise<boolean> {
  const [other] = await tx
    .select({ id: fileItems.id })
    .from(fileItems)
    .where(sql`${inFolder(ownerId, folderId)} and lower(${fileItems.name}) = lower(${name})`);
  return other !== undefined && other.id !== exceptId;
}

async function requireRoom(tx: Transaction, ownerId: string, folderId: string | null): Promise<void> {
  if ((await tx.$count(fileItems, inFolder(ownerId, folderId))) >= mostInFolder)
    throw conflict("fileManager.full", { values: { maximum: mostInFolder } });
}

/** Nothing is ever overwritten: a second `visa.pdf` becomes `visa (2).pdf`. */
export async function chooseName(
  tx: Transaction,
  ownerId: string,
  folderId: string | null,
  wanted: string,
): Promise<string> {
  await requireRoom(tx, ownerId, folderId);
  for (let copy = 1; ; copy++) {
    const name = copy === 1 ? wanted : wanted.replace(/(?<=.)(\.\w{1,8})?$/, ` (${copy})$1`);
    if (!(await isTaken(tx, ownerId, folderId, name))) return name;
  }
}

export const createFolder = define({
  input: z.object({ folderId, name }),

  run: (context, { folderId = null, name }) =>
    changeTree(context, async (tx, ownerId) => {
      if ((await requireFolder(tx, ownerId, folderId)).length >= deepest)
        throw conflict("fileManager.tooDeep", { values: { maximum: deepest } });
      if (await isTaken(tx, ownerId, folderId, name))
        throw invalidField("name", "fileManager.nameTaken", { name });
      await requireRoom(tx, ownerId, folderId);
      const at = context.now();
      return only(
        await tx
          .insert(fileItems)
          .values({ ownerId, folderId, name, createdAt: at, modifiedAt: at })
          .returning({ id: fileItems.id }),
      );
    }),
});

export const uploadFiles = define({
  input: z.object({ folderId, file: listOf(upload, limits.filesPerRequest).default([]) }),

  run: (context, { folderId = null, file: uploads }) =>
    changeTree(context, async (tx, ownerId) => {
      await requireFolder(tx, ownerId, folderId);
      if (uploads.length === 0) throw invalidField("file", "fileManager.noFile");
      const at = context.now();
      const ids: string[] = [];
      for (const each of uploads) {
        const item = {
          ownerId,
          folderId,
          name: await chooseName(tx, ownerId, folderId, each.name),
          createdAt: at,
          modifiedAt: at,
        };
        ids.push(
          only(
            await tx
              .insert(fileItems)
              .values({ ...item, fileId: await keepFile(tx, each, at) })
              .returning(),
          ).id,
        );
      }
      return { ids };
    }),
});

export const describeItem = define({
  input: z.object({ itemId: id, name, description: optional(anyText(2000)) }),

  run: (context, { itemId, name, description }) =>
    changeTree(context, async (tx, ownerId) => {
      const item = await findItem(tx, ownerId, itemId);
      if (await isTaken(tx, ownerId, item.folderId, name, itemId))
        throw invalidField("name", "fileManager.nameTaken", { name });
      await tx
        .update(fileItems)
        .set({ name, description, modifiedAt: context.now() })
        .where(eq(fileItems.id, itemId));
    }),
});

export const moveItem = define({
  input: z.object({ itemId: id, toFolderId: folderId }),

  run: (context, { itemId, toFolderId = null }) =>
    changeTree(context, async (tx, ownerId) => {
      const item = await findItem(tx, ownerId, itemId);
      const path = await requireFolder(tx, ownerId, toFolderId);
      if (item.folderId === toFolderId) return;
      if (path.some((folder) => folder.id === itemId))
        throw invalidField("toFolderId", "fileManager.intoItself");
      if (await isTaken(tx, ownerId, toFolderId, item.name))
        throw invalidField("toFolderId", "fileManager.nameTaken", { name: item.name });

      const { depth } = only(
        await tx
          .select({ depth: sql<number>`max(depth)` })
          .from(treeOf(eq(fileItems.id, itemId), { withTrashed: true })),
      );
      if (path.length + depth > deepest)
        throw conflict("fileManager.tooDeep", { values: { maximum: deepest } });
      await requireRoom(tx, ownerId, toFolderId);
      await tx.update(fileItems).set({ folderId: toFolderId }).where(eq(fileItems.id, itemId));
    }),
});
