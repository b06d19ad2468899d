import { expect, test } from "vitest";
import { addUp, compareDelivered, compareStored } from "./tally";

const row = (id, more = {}) => ({ id, clientKey: `w/${id}`, chatId: "own", authorId: "other", ...more });
const stored = [row("1"), row("2"), row("3", { internal: true }), row("4", { chatId: "foreign" })];
const sound = { lost: 0, doubled: 0, reordered: 0, misdelivered: 0 };

test.each([
  ["12", {}],
  ["1", { lost: 1 }],
  ["122", { doubled: 1 }],
  ["21", { reordered: 1 }],
  ["123", { misdelivered: 1 }],
  ["124", { misdelivered: 1 }],
])("a customer who got the messages %s", (ids, found) => {
  const chats = [{ id: "own" }];
  const received = [...ids].map((id) => stored[id - 1]);
  const subscriber = {
    user: { id: "me", chats },
    feeds: [{ chats, received }],
    listedChatIds: new Set(["own"]),
  };
  expect(addUp(compareDelivered(subscriber, stored))).toEqual({ ...sound, ...found });
});

test.each([
  ["12", {}],
  ["2", { lost: 1 }],
  ["112", { doubled: 1 }],
  ["21", { reordered: 1 }],
])("a database that holds the acknowledged writes %s", (ids, found) => {
  const acknowledged = ["w/1", "w/2"].map((clientKey) => ({ writer: "w", clientKey }));
  expect(
    addUp(
      compareStored(
        acknowledged,
        [...ids].map((id) => row(id)),
      ),
    ),
  ).toEqual({ ...sound, ...found });
});
