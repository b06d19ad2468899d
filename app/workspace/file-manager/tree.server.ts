/** One person's folders. What is in a deleted folder is not marked itself, so being there is a matter of ancestry. */
import { and, eq, isNull, sql, type SQL } from "drizzle-orm";
import type { Database, Transaction } from "~db/client.server";
import { lockName } from "~db/locks";
import { fileItems } from "~db/schema/file-manager";
import type { Context } from "~/access/operation.server";
import { operationsOf } from "~/access/workspace.server";
import { found, notFound } from "~/platform/refusal";
import { transact } from "~/platform/transact.server";

type ItemRow = typeof fileItems.$inferSelect;

export const define = operationsOf("fileManager");

export const inFolder = (ownerId: string, folderId: string | null): SQL | undefined =>
  and(
    eq(fileItems.ownerId, ownerId),
    folderId ? eq(fileItems.folderId, folderId) : isNull(fileItems.folderId),
    isNull(fileItems.trashedAt),
  );

/** A query of `root`, `id` and `depth`: each chosen item, and all that is below it. */
export const treeOf = (chosen: SQL | undefined, { withTrashed = false } = {}): SQL => sql`(
  with recursive tree (root, id, depth) as (
    select ${fileItems.id}, ${fileItems.id}, 0 from ${fileItems} where ${chosen}
    union all
    select root, child.id, depth + 1 from ${fileItems} child join tree on child.folder_id = tree.id
    where ${withTrashed} or child.trashed_at is null
  ) table tree) as tree`;

export const isInTree = (tree: SQL): SQL => sql`${fileItems.id} in (select id from ${tree})`;

/** From the top down to the item itself. Null if it is not the owner's, or is in the trash. */
export async function findPath(db: Database, ownerId: string, itemId: string): Promise<ItemRow[] | null> {
  const rows = await db
    .select({ item: fileItems })
    .from(fileItems)
    .innerJoin(
      sql`(with recursive chain (id, parent, height) as (
        select id, folder_id, 0 from ${fileItems} where id = ${itemId} and owner_id = ${ownerId}
        union all
        select above.id, above.folder_id, height + 1 from ${fileItems} above join chain on above.id = chain.parent
      ) table chain) as chain`,
      sql`chain.id = ${fileItems.id}`,
    )
    .orderBy(sql`height desc`);
  const path = rows.map(({ item }) => item);
  return path.length > 0 && path.every(({ trashedAt }) => !trashedAt) ? path : null;
}

/** The path of a folder that something is to go in. The top level's is empty. */
export async function requireFolder(
  db: Database,
  ownerId: string,
  folderId: string | null,
): Promise<ItemRow[]> {
  const path = folderId ? await findPath(db, ownerId, folderId) : [];
  if (!path || path.at(-1)?.fileId) throw notFound();
  return path;
}

export const findItem = async (db: Database, ownerId: string, itemId: string): Promise<ItemRow> =>
  found(
    await db
      .select()
      .from(fileItems)
      .where(and(eq(fileItems.id, itemId), eq(fileItems.ownerId, ownerId))),
  );

export const lockTree = (tx: Transaction, ownerId: string): Promise<void> => lockName(tx, `files ${ownerId}`);

/** One change at a time, or two moves could put two folders inside each other. */
export function changeTree<Result>(
  { db, actor }: Context,
  change: (tx: Transaction, ownerId: string) => Promise<Result>,
): Promise<Result> {
  return transact(db, async (tx) => {
    await lockTree(tx, actor.userId);
    return change(tx, actor.userId);
  });
}
