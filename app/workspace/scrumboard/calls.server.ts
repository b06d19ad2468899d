import { z } from "zod";
import { defineCall } from "~/http/calls/define.server";
import { enveloped } from "~/http/calls/envelope.server";
import { boardFields, createBoard, getBoard, listBoards, setMembers } from "./boards.server";
import { cardFields, createCard, deleteCard, placeCards, updateCard, updateCards } from "./cards.server";
import { labels } from "./labels.server";
import { createList, deleteList, listChange, updateList, updateLists } from "./lists.server";
import { boardView, cardView, labelView, listView, wholeBoardView } from "./views.server";

const base = "/api/apps/scrumboard/board";
const withId = { withId: true };

export const scrumboardCalls = [
  defineCall({
    method: "GET",
    path: `${base}s`,
    summary: "The boards that the caller is a member of, latest activity first",
    operation: listBoards,
    output: z.array(boardView),
  }),
  defineCall({
    method: "GET",
    path: base,
    summary: "A board with its lists and their cards, or null",
    operation: getBoard,
    output: wholeBoardView.nullable(),
  }),
  defineCall({
    method: "POST",
    path: base,
    summary: "Add a board",
    operation: createBoard,
    body: enveloped("board", boardFields),
    output: boardView,
  }),
  defineCall({
    method: "PUT",
    path: `${base}/members`,
    summary: "Set a board's members, besides the caller",
    operation: setMembers,
    output: z.boolean(),
  }),

  defineCall({
    method: "POST",
    path: `${base}/list`,
    summary: "Add a list, by default at the end",
    operation: createList,
    body: enveloped("list", createList.input),
    output: listView,
  }),
  defineCall({
    method: "PATCH",
    path: `${base}/list`,
    summary: "Change a list. Null if there is no such list",
    operation: updateList,
    body: enveloped("list", listChange),
    output: listView.nullable(),
  }),
  defineCall({
    method: "DELETE",
    path: `${base}/list`,
    summary: "Delete a list and its cards. True even if there was none",
    operation: deleteList,
    output: z.boolean(),
  }),
  defineCall({
    method: "PATCH",
    path: `${base}/lists`,
    summary: "Change several lists",
    operation: updateLists,
    output: z.array(listView),
  }),

  defineCall({
    method: "PUT",
    path: `${base}/card`,
    summary: "Add a card, by default at the end of its list",
    operation: createCard,
    body: enveloped("card", createCard.input),
    output: cardView,
  }),
  defineCall({
    method: "PATCH",
    path: `${base}/card`,
    summary: "Change the fields sent. Null if there is no such card",
    operation: updateCard,
    body: enveloped("card", cardFields, withId),
    output: cardView.nullable(),
  }),
  defineCall({
    method: "DELETE",
    path: `${base}/card`,
    summary: "Delete a card. True even if there was none",
    operation: deleteCard,
    output: z.boolean(),
  }),
  defineCall({
    method: "PATCH",
    path: `${base}/cards`,
    summary: "Change several cards",
    operation: updateCards,
    output: z.array(cardView),
  }),
  defineCall({
    method: "PATCH",
    path: `${base}/card/positions`,
    summary: "Change only the lists and positions of several cards",
    operation: placeCards,
    output: z.array(cardView),
  }),

  defineCall({
    method: "GET",
    path: `${base}/labels`,
    summary: "A board's labels",
    operation: labels.list,
    output: z.array(labelView),
  }),
  defineCall({
    method: "PUT",
    path: `${base}/label`,
    summary: "Add a label to a board",
    operation: labels.add,
    body: enveloped("label", labels.add.input),
    output: labelView,
  }),
  defineCall({
    method: "PATCH",
    path: `${base}/label`,
    summary: "Rename a label. Null if there is no such label",
    operation: labels.rename,
    body: enveloped("label", labels.rename.input.omit({ id: true }), withId),
    output: labelView.nullable(),
  }),
  defineCall({
    method: "DELETE",
    path: `${base}/label`,
    summary: "Delete a label, and take it off every card. True even if there was none",
    operation: labels.remove,
    output: z.boolean(),
  }),
];
