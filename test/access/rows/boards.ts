import { createBoard } from "~/workspace/scrumboard/boards.server";
import { createCard } from "~/workspace/scrumboard/cards.server";
import { createList } from "~/workspace/scrumboard/lists.server";
import { itsOwner, labelForms, staff } from "../answers";

export async function prepare({ actors: { owner } }) {
  const { id: boardId } = await createBoard(owner, { title: "Lucía" });
  const { id: boardListId } = await createList(owner, { boardId, title: "Lucía" });
  const { id: cardId } = await createCard(owner, { listId: boardListId, title: "Lucía" });
  const onBoard = { boardId, listId: boardListId, title: "Work" };
  return {
    boardId,
    boardListId,
    cardId,
    onBoard,
    boardList: { id: boardListId },
    boardLists: [{ id: boardListId }],
    boardCards: [{ id: cardId }],
  };
}

export const pages = { "/apps/scrumboard": staff, "/apps/scrumboard/:boardId": itsOwner };

const title = "Work";

export const forms = {
  "/apps/scrumboard": { createBoard: [staff, { title }] },
  "/apps/scrumboard/:boardId": {
    describeBoard: [itsOwner, { title }],
    setMembers: [itsOwner],
    deleteBoard: [itsOwner],
    createList: [itsOwner, { title }],
    renameList: [staff, { id: ":boardListId", title }],
    moveList: [itsOwner, { id: ":boardListId", place: "1" }],
    deleteList: [staff, { id: ":boardListId" }],
    createCard: [itsOwner, { listId: ":boardListId", title }],
    saveCard: [itsOwner, { id: ":cardId", title }],
    moveCard: [itsOwner, { id: ":cardId", listId: ":boardListId", place: "1" }],
    deleteCard: [staff, { id: ":cardId" }],
    ...labelForms,
    addLabel: [itsOwner, { title }],
  },
};

const base = "/api/apps/scrumboard/board";

export const calls = {
  [`GET ${base}s`]: [staff],
  [`GET ${base}?id=:boardId`]: [staff],
  [`POST ${base}`]: [staff, { board: ":titled" }],
  [`PUT ${base}/members`]: [itsOwner, { boardId: ":boardId" }],
  [`POST ${base}/list`]: [itsOwner, { list: ":onBoard" }],
  [`PATCH ${base}/list`]: [staff, { list: ":boardList" }],
  [`DELETE ${base}/list`]: [staff, { id: ":boardListId" }],
  [`PATCH ${base}/lists`]: [staff, { lists: ":boardLists" }],
  [`PUT ${base}/card`]: [itsOwner, { card: ":onBoard" }],
  [`PATCH ${base}/card`]: [staff, { id: ":cardId", card: ":titled" }],
  [`DELETE ${base}/card`]: [staff, { id: ":cardId" }],
  [`PATCH ${base}/cards`]: [staff, { cards: ":boardCards" }],
  [`PATCH ${base}/card/positions`]: [staff, { cards: ":boardCards" }],
  [`GET ${base}/labels?boardId=:boardId`]: [staff],
  [`PUT ${base}/label`]: [itsOwner, { label: ":onBoard" }],
  [`PATCH ${base}/label`]: [staff, { id: "none", label: ":titled" }],
  [`DELETE ${base}/label`]: [staff, { id: "none" }],
};
