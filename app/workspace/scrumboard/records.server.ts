import { eq, inArray, sql, type SQL, type SQLWrapper } from "drizzle-orm";
import type { Database, Transaction } from "~db/client.server";
import { boardCards, boardLists, boardMembers, boards } from "~db/schema/scrumboard";
import { subquery } from "~db/sql";
import type { Actor } from "~/access/actor";
import type { Context } from "~/access/operation.server";
import { operationsOf } from "~/access/workspace.server";
import { publish } from "~/platform/live/publish.server";
import { transact } from "~/platform/transact.server";
import { isCrowded, step } from "./positions";

type BoardRow = typeof boards.$inferSelect;

export const define = operationsOf("scrumboard");

export const isOnBoardOf = ({ userId }: Actor, boardId: SQLWrapper): SQL =>
  inArray(
    boardId,
    subquery.select({ id: boardMembers.boardId }).from(boardMembers).where(eq(boardMembers.userId, userId)),
  );

export const listMemberIds = async (db: Database, boardId: string): Promise<string[]> =>
  (await db.select().from(boardMembers).where(eq(boardMembers.boardId, boardId))).map(({ userId }) => userId);

/** Null unless the actor is a member. Changes to a board queue on its row, and its members hear of each. */
export function changeBoard<Result>(
  { db, actor, now }: Context,
  boardId: string | undefined,
  change: (tx: Transaction, board: BoardRow) => Promise<Result>,
): Promise<Result | null> {
  return transact(db, async (tx) => {
    const [board] = boardId ? await tx.select().from(boards).where(eq(boards.id, boardId)).for("update") : [];
    // Read after the lock, so that someone who has just been removed is not let through.
    const before = board ? await listMemberIds(tx, board.id) : [];
    if (!board || !before.includes(actor.userId)) return null;

    const result = await change(tx, board);
    await tx.update(boards).set({ lastActivity: now() }).where(eq(boards.id, board.id));
    const recipients = [...new Set([...before, ...(await listMemberIds(tx, board.id))])];
    await publish(tx, { topic: "boards", payload: { boardId: board.id }, recipients, contactId: null });
    return result;
  });
}

type Positioned = typeof boardLists | typeof boardCards;

export async function listPositions(
  tx: Transaction,
  table: Positioned,
  siblings: SQL | undefined,
): Promise<number[]> {
  const rows = await tx
    .select({ position: table.position })
    .from(table)
    .where(siblings)
    .orderBy(table.position);
  return rows.map(({ position }) => position);
}

export async function renumberIfCrowded(
  tx: Transaction,
  table: Positioned,
  siblings: SQL | undefined,
): Promise<void> {
  if (!isCrowded(await listPositions(tx, table, siblings))) return;
  await tx.execute(sql`
    update ${table} set position = place * ${step}
    from (select id as ranked_id, row_number() over (order by position, id) as place from ${table} where ${siblings}) as ranked
    where ${table.id} = ranked_id`);
}
