import fc from "fast-check";
import { beforeEach, expect, test } from "vitest";
import { destinations } from "~/platform/live/topics";
import { refusalOf } from "../../../test/support/money";
import { anAdministrator, aStaffMember } from "../../../test/support/people";
import { connectStomp, eventually, serveRealtime } from "../../../test/support/stomp";
import { callsOf } from "../../../test/support/workspace";
import { deleteBoard, setMembers } from "./boards.server";
import { moveCard, saveCard } from "./cards.server";
import { isCrowded, positionAt } from "./positions";

let owner, ask, boardId, todo, done;
beforeEach(async () => {
  owner = await aStaffMember();
  ask = callsOf(owner, "scrumboard");
  ({ id: boardId } = await ask("POST", "/board", { board: { title: "Fair" } }));
  todo = await ask("POST", "/board/list", { list: { id: null, boardId, title: "To do", cards: [] } });
  done = await ask("POST", "/board/list", { list: { boardId, title: "Done" } });
});

const aCard = (title, fields) =>
  ask("PUT", "/board/card", { card: { boardId, listId: todo.id, title, ...fields } });
const layout = async () =>
  (await ask("GET", `/board?id=${boardId}`)).lists.map(({ title, cards }) =>
    [title, ...cards.map((card) => card.title)].join(" "),
  );

test("lists and cards step by 65536, and take back the whole of themselves", async () => {
  const [a, b] = [await aCard("A"), await aCard("B", { dueDate: "2026-04-01T12:00:00.000Z" })];
  expect([todo, done, a, b].map(({ position }) => position)).toEqual([65536, 131072, 65536, 131072]);
  expect(await ask("PATCH", "/board/card", { id: b.id, card: { ...b, description: "Soon" } })).toEqual({
    ...b,
    description: "Soon",
  });

  await ask("PATCH", "/board/cards", {
    cards: [
      { ...a, position: b.position },
      { ...b, position: a.position },
    ],
  });
  await ask("PATCH", "/board/lists", { lists: [{ ...done, position: 32768 }] });
  await ask("PATCH", "/board/list", { list: { ...todo, title: "Next" } });
  expect(await layout()).toEqual(["Done", "Next B A"]);
  expect(
    await ask("PATCH", "/board/card/positions", { cards: [{ id: a.id, listId: done.id, position: 100.5 }] }),
  ).toMatchObject([{ listId: done.id, position: 100.5 }]);

  expect([
    await ask("DELETE", `/board/card?id=${a.id}`),
    await ask("DELETE", `/board/list?id=${todo.id}`),
  ]).toEqual([true, true]);
  expect([await layout(), await ask("PATCH", "/board/card", { id: b.id, card: b })]).toEqual([
    ["Done"],
    null,
  ]);
  expect(await ask("GET", "/boards")).toMatchObject([
    { title: "Fair", members: [{ id: owner.id, name: "Ana", avatar: null }] },
  ]);
});

test("a label belongs to its board, and leaves its cards when it is deleted", async () => {
  const label = await ask("PUT", "/board/label", { label: { boardId, title: "Urgent" } });
  await aCard("A", { labels: [label] });
  await ask("PATCH", "/board/label", { id: label.id, label: { ...label, title: "Now" } });
  expect(await ask("GET", `/board/labels?boardId=${boardId}`)).toEqual([
    { id: label.id, boardId, title: "Now" },
  ]);

  const other = await ask("POST", "/board", { board: { title: "Other" } });
  const list = await ask("POST", "/board/list", { list: { boardId: other.id, title: "Far" } });
  const card = await aCard("B");
  expect([
    await aCard("C", { listId: list.id, labels: [label.id] }),
    await ask("PATCH", "/board/card", { id: card.id, card: { listId: list.id } }),
  ]).toEqual([422, 422]);
  await ask("DELETE", `/board/label?id=${label.id}`);
  expect((await ask("GET", `/board?id=${boardId}`)).lists[0].cards[0].labels).toEqual([]);
});

test("a list is renumbered when a gap runs out, and keeps its order", async () => {
  const [, b, c] = [await aCard("A"), await aCard("B"), await aCard("C")];
  for (let turn = 0; turn < 16; turn++)
    await moveCard(owner, { boardId, id: [c, b][turn % 2].id, listId: todo.id, place: 2 });
  const [{ cards }] = (await ask("GET", `/board?id=${boardId}`)).lists;
  expect(cards.map(({ title, position }) => `${title} ${position}`)).toEqual([
    "A 65536",
    "B 131072",
    "C 196608",
  ]);
});

test("a position falls at the place asked for, among any that are not crowded", () => {
  fc.assert(
    fc.property(fc.uniqueArray(fc.integer({ min: 1, max: 1e6 })), fc.nat(15), (halves, place) => {
      const others = halves.map((half) => half * 2).sort((one, other) => one - other);
      const position = positionAt(others, place);
      expect([
        isCrowded(others),
        others.includes(position),
        others.filter((each) => each < position).length,
      ]).toEqual([false, false, Math.min(place, others.length)]);
    }),
  );
});

test("not even an administrator reaches a board that they are not on", async () => {
  const [card, label] = [
    await aCard("A"),
    await ask("PUT", "/board/label", { label: { boardId, title: "Mine" } }),
  ];
  const before = await ask("GET", `/board?id=${boardId}`);
  const pry = callsOf(await anAdministrator(), "scrumboard");

  expect([
    await pry("GET", "/boards"),
    await pry("GET", `/board/labels?boardId=${boardId}`),
    await pry("PATCH", "/board/cards", { cards: [{ ...card, title: "x" }] }),
    await pry("PATCH", "/board/lists", { lists: [{ ...todo, title: "x" }] }),
  ]).toEqual([[], [], [], []]);
  expect([
    await pry("GET", `/board?id=${boardId}`),
    await pry("PATCH", "/board/label", { id: label.id, label: { title: "x" } }),
  ]).toEqual([null, null]);
  expect([
    await pry("POST", "/board/list", { list: todo }),
    await pry("PUT", "/board/card", { card }),
    await pry("PUT", "/board/label", { label }),
  ]).toEqual([404, 404, 404]);
  for (const [kind, { id }] of Object.entries({ card, label, list: todo }))
    await pry("DELETE", `/board/${kind}?id=${id}`);
  expect(await ask("GET", `/board?id=${boardId}`)).toEqual(before);
});

test("members hear of each move, and cannot delete the board or change who is on it", async () => {
  const [member, stranger, url] = [await aStaffMember(), await aStaffMember(), await serveRealtime()];
  const { id } = await aCard("A");
  const [theirs, strangers] = [await connectStomp(url, member), await connectStomp(url, stranger)];
  const [heard, overheard] = [
    await theirs.subscribe(destinations.boards),
    await strangers.subscribe(destinations.boards),
  ];
  await setMembers(owner, { boardId, members: [member.id] });
  await moveCard(owner, { boardId, id, listId: done.id, place: 1 });
  await eventually(() => expect(heard).toMatchObject([{ boardId }, { boardId }]));
  await strangers.subscribe(destinations.changes);
  expect(overheard).toEqual([]);

  expect(await refusalOf(setMembers(member, { boardId, members: [] }))).toBe("input.forbidden");
  await deleteBoard(member, { boardId });
  expect([await callsOf(member, "scrumboard")("GET", "/boards"), await layout()]).toEqual([
    [],
    ["To do", "Done A"],
  ]);
});

test("a card's form saves and moves it at once, and leaves it be unless asked", async () => {
  const { id } = await aCard("A");
  await aCard("B", { listId: done.id });
  await saveCard(owner, { boardId, id, title: "C", listId: done.id, place: "" });
  expect(await layout()).toEqual(["To do", "Done B C"]);
  await saveCard(owner, { boardId, id, title: "D", listId: "", place: "1" });
  await saveCard(owner, { boardId, id, title: "E", listId: "", place: "" });
  expect(await layout()).toEqual(["To do", "Done E B"]);
});
