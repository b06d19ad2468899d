import { and, eq, isNotNull, isNull, lt, sql, type SQL } from "drizzle-orm";
import { z } from "zod";
import type { Transaction } from "~db/client.server";
import { fileItems } from "~db/schema/file-manager";
import { isAnyOf } from "~db/sql";
import { noInput, visitAsSystem } from "~/access/operation.server";
import { isSwitchedOn } from "~/access/workspace.server";
import { daysFrom } from "~/platform/days";
import { dropFiles } from "~/platform/files/keep.server";
import { id } from "~/platform/input/fields.server";
import { defineJob } from "~/platform/queue/jobs.server";
import { transact } from "~/platform/transact.server";
import { chooseName } from "./change-items.server";
import { changeTree, define, findItem, findPath, lockTree, treeOf } from "./tree.server";

const keptDays = 30;

const oneItem = z.object({ itemId: id });

export const trashItem = define({
  input: oneItem,

  run: (context, { itemId }) =>
    changeTree(context, async (tx, ownerId) => {
      await findItem(tx, ownerId, itemId);
      await tx
        .update(fileItems)
        .set({ trashedAt: context.now() })
        .where(and(eq(fileItems.id, itemId), isNull(fileItems.trashedAt)));
    }),
});

/** To where it was, or to the top level when that folder has been deleted too. */
export const restoreItem = define({
  input: oneItem,

  run: (context, { itemId }) =>
    changeTree(context, async (tx, ownerId) => {
      const item = await findItem(tx, ownerId, itemId);
      if (!item.trashedAt) return;
      const folderId = item.folderId && (await findPath(tx, ownerId, item.folderId)) ? item.folderId : null;
      const name = await chooseName(tx, ownerId, folderId, item.name);
      await tx.update(fileItems).set({ folderId, name, trashedAt: null }).where(eq(fileItems.id, itemId));
    }),
});

/** What was deleted apart from its folder has its own entry in the trash, and outlives that folder. */
async function purge(tx: Transaction, ownerId: string, where?: SQL): Promise<void> {
  const chosen = and(eq(fileItems.ownerId, ownerId), isNotNull(fileItems.trashedAt), where);
  const ids = (await tx.select({ id: sql<string>`id` }).from(treeOf(chosen))).map((row) => row.id);
  await tx
    .update(fileItems)
    .set({ folderId: null })
    .where(and(isAnyOf(fileItems.folderId, ids), isNotNull(fileItems.trashedAt)));
  const purged = await tx.delete(fileItems).where(isAnyOf(fileItems.id, ids)).returning();
  await dropFiles(
    tx,
    purged.map(({ fileId }) => fileId),
  );
}

export const purgeItem = define({
  input: oneItem,
  run: (context, { itemId }) =>
    changeTree(context, (tx, ownerId) => purge(tx, ownerId, eq(fileItems.id, itemId))),
});

export const emptyTrash = define({ input: noInput, run: (context) => changeTree(context, purge) });

export const purgeOldTrash = defineJob({
  name: "purgeOldTrash",
  payload: z.unknown(),
  schedule: "10 7 * * *",

  async run(services) {
    const { db, now, firm } = await visitAsSystem(services);
    if (!isSwitchedOn({ firm }, "fileManager")) return;
    const isOld = lt(fileItems.trashedAt, daysFrom(now(), -keptDays));
    for (const { ownerId } of await db
      .selectDistinct({ ownerId: fileItems.ownerId })
      .from(fileItems)
      .where(isOld))
      await transact(db, async (tx) => {
        await lockTree(tx, ownerId);
        await purge(tx, ownerId, isOld);
      });
  },
});
