import { eq, inArray, type SQL } from "drizzle-orm";
import { z } from "zod";
import type { Database } from "~db/client.server";
import { boardCards, boardLabels, boardLists, boardMembers, boards, cardLabels } from "~db/schema/scrumboard";
import { users } from "~db/schema/users";
import { avatarUrl } from "~/features/users/views.server";

export const labelView = z.object({ id: z.string(), boardId: z.string(), title: z.string() });

export const cardView = z.object({
  id: z.string(),
  boardId: z.string(),
  listId: z.string(),
  position: z.number(),
  title: z.string(),
  description: z.string().nullable(),
  labels: z.array(labelView),
  dueDate: z.string().nullable(),
});

export const listView = z.object({
  id: z.string(),
  boardId: z.string(),
  position: z.number(),
  title: z.string(),
  cards: z.array(cardView),
});

export const boardView = z.object({
  id: z.string(),
  ownerId: z.string(),
  title: z.string(),
  description: z.string().nullable(),
  icon: z.string().nullable(),
  lastActivity: z.string(),
  members: z.array(z.object({ id: z.string(), name: z.string(), avatar: z.string().nullable() })),
});

export const wholeBoardView = boardView.extend({ lists: z.array(listView), labels: z.array(labelView) });

export type CardView = z.infer<typeof cardView>;
export type ListView = z.infer<typeof listView>;
export type BoardView = z.infer<typeof boardView>;

export async function viewCards(db: Database, where: SQL | undefined): Promise<CardView[]> {
  const cards = await db.select().from(boardCards).where(where).orderBy(boardCards.position, boardCards.id);
  const links = await db
    .select({ cardId: cardLabels.cardId, label: boardLabels })
    .from(cardLabels)
    .innerJoin(boardLabels, eq(boardLabels.id, cardLabels.labelId))
    .innerJoin(boardCards, eq(boardCards.id, cardLabels.cardId))
    .where(where)
    .orderBy(boardLabels.id);
  return cards.map((card) => ({
    ...card,
    dueDate: card.dueDate?.toISOString() ?? null,
    labels: links.filter(({ cardId }) => cardId === card.id).map(({ label }) => label),
  }));
}

export async function viewLists(db: Database, where: SQL | undefined): Promise<ListView[]> {
  const lists = await db.select().from(boardLists).where(where).orderBy(boardLists.position, boardLists.id);
  const cards = await viewCards(
    db,
    inArray(
      boardCards.listId,
      lists.map(({ id }) => id),
    ),
  );
  return lists.map((list) => ({ ...list, cards: cards.filter(({ listId }) => listId === list.id) }));
}

/** The most lately active first. */
export async function viewBoards(db: Database, where: SQL | undefined): Promise<BoardView[]> {
  const rows = (
    await db.select().from(boards).where(where).orderBy(boards.lastActivity, boards.id)
  ).reverse();
  const members = await db
    .select({ boardId: boardMembers.boardId, id: users.id, name: users.name, avatarId: users.avatarId })
    .from(boardMembers)
    .innerJoin(users, eq(users.id, boardMembers.userId))
    .where(
      inArray(
        boardMembers.boardId,
        rows.map(({ id }) => id),
      ),
    )
    .orderBy(users.name);
  return rows.map((board) => ({
    ...board,
    lastActivity: board.lastActivity.toISOString(),
    members: members
      .filter(({ boardId }) => boardId === board.id)
      .map((user) => ({ id: user.id, name: user.name, avatar: avatarUrl(user) })),
  }));
}
