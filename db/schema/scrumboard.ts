import {
  doublePrecision,
  foreignKey,
  index,
  pgTable,
  primaryKey,
  text,
  unique,
  uuid,
} from "drizzle-orm/pg-core";
import { id, instant } from "../columns";
import { owningUser } from "./users";

export const boards = pgTable(
  "boards",
  {
    id: id(),
    ownerId: owningUser(),
    title: text().notNull(),
    description: text(),
    icon: text(),
    lastActivity: instant().notNull(),
  },
  (table) => [index().on(table.ownerId)],
);

const owningBoard = () =>
  uuid()
    .notNull()
    .references(() => boards.id, { onDelete: "cascade" });

/** The owner is one too. */
export const boardMembers = pgTable(
  "board_members",
  { boardId: owningBoard(), userId: owningUser() },
  (table) => [primaryKey({ columns: [table.boardId, table.userId] }), index().on(table.userId)],
);

/** A caller may send the midpoint of two neighbours, which need not be whole. */
const position = () => doublePrecision().notNull();

export const boardLists = pgTable(
  "board_lists",
  { id: id(), boardId: owningBoard(), position: position(), title: text().notNull() },
  (table) => [unique().on(table.boardId, table.id)],
);

export const boardCards = pgTable(
  "board_cards",
  {
    id: id(),
    boardId: uuid().notNull(),
    listId: uuid().notNull(),
    position: position(),
    title: text().notNull(),
    description: text(),
    dueDate: instant(),
  },
  (table) => [
    foreignKey({
      name: "board_cards_list",
      columns: [table.boardId, table.listId],
      foreignColumns: [boardLists.boardId, boardLists.id],
    }).onDelete("cascade"),
    index().on(table.boardId, table.listId, table.position),
  ],
);

export const boardLabels = pgTable(
  "board_labels",
  { id: id(), boardId: owningBoard(), title: text().notNull() },
  (table) => [index().on(table.boardId)],
);

export const cardLabels = pgTable(
  "card_labels",
  {
    cardId: uuid()
      .notNull()
      .references(() => boardCards.id, { onDelete: "cascade" }),
    labelId: uuid()
      .notNull()
      .references(() => boardLabels.id, { onDelete: "cascade" }),
  },
  (table) => [primaryKey({ columns: [table.cardId, table.labelId] }), index().on(table.labelId)],
);
