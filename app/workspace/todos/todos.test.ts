import fc from "fast-check";
import { beforeEach, expect, test } from "vitest";
import { toldOf } from "../../../test/support/meetings";
import { anAdministrator, aStaffMember } from "../../../test/support/people";
import { callsOf } from "../../../test/support/workspace";
import { addTodo, saveTodo } from "./change-todo.server";
import { highlight, splitAtMatches } from "./highlight";
import { showTodos } from "./list-todos.server";
import { moveTodo } from "./order-todos.server";

let owner, ask;
beforeEach(async () => {
  owner = await aStaffMember();
  ask = callsOf(owner, "tasks");
});

const titlesOf = (list) => list.map(({ title, order }) => `${order} ${title}`);

test("a new one is blank and first, takes back the whole of itself, and is deleted", async () => {
  await ask("POST", "/task", { type: "section" });
  const task = await ask("POST", "/task", { type: "task" });
  expect(task).toEqual({
    id: expect.any(String),
    type: "task",
    title: "",
    notes: null,
    completed: false,
    dueDate: null,
    priority: 1,
    tags: [],
    assignedTo: null,
    subTasks: [],
    order: 0,
  });
  expect(await ask("GET", "/all")).toMatchObject([task, { type: "section", order: 1 }]);

  const change = {
    title: "File",
    priority: 2,
    dueDate: "2026-04-01T12:00:00.000Z",
    subTasks: [{ id: "a", title: "Print", completed: true }],
  };
  expect(await ask("PATCH", "/task", { id: task.id, task: { ...task, ...change } })).toEqual({
    ...task,
    ...change,
  });
  expect(await ask("PATCH", "/task", { id: task.id, task: { completed: true } })).toEqual({
    ...task,
    ...change,
    completed: true,
  });
  expect(await ask("PATCH", "/task", { id: task.id, task: { priority: 3 } })).toBe(422);

  expect(await ask("DELETE", `/task?id=${task.id}`)).toBe(true);
  expect([
    await ask("GET", `/task?id=${task.id}`),
    await ask("PATCH", "/task", { id: task.id, task }),
  ]).toEqual([null, null]);
});

test("tags are added first, renamed, and taken off when deleted", async () => {
  await ask("POST", "/tag", { tag: { title: "Old" } });
  const tag = await ask("POST", "/tag", { tag: { title: "New" } });
  const { id } = await ask("POST", "/task", { type: "task" });
  expect((await ask("PATCH", "/task", { id, task: { tags: [tag.id] } })).tags).toEqual([tag.id]);
  await ask("PATCH", "/tag", { id: tag.id, tag: { title: "Newer" } });
  expect((await ask("GET", "/tag")).map(({ title }) => title)).toEqual(["Newer", "Old"]);
  await ask("DELETE", `/tag?id=${tag.id}`);
  expect((await ask("GET", `/task?id=${id}`)).tags).toEqual([]);
});

test("the order is the one sent, with the rest after it", async () => {
  const [c, b] = [
    await addTodo(owner, { title: "C" }),
    await addTodo(owner, { title: "B" }),
    await addTodo(owner, { title: "A" }),
  ];
  expect(titlesOf(await ask("PATCH", "/order", { tasks: [c, b, c] }))).toEqual(["0 C", "1 B", "2 A"]);
  await moveTodo(owner, { id: c.id, position: 3 });
  expect(titlesOf(await ask("GET", "/all"))).toEqual(["0 B", "1 A", "2 C"]);
});

test("search reads titles and notes, and marks titles without letting them become markup", async () => {
  await addTodo(owner, { title: "<b>Traducción</b> & más" });
  const { id } = await addTodo(owner, { title: "Other" });
  await ask("PATCH", "/task", { id, task: { notes: "La traduccion" } });
  expect((await ask("GET", "/search?query=TRADUCCION")).map(({ title }) => title)).toEqual([
    "Other",
    "&lt;b&gt;<mark>Traducción</mark>&lt;/b&gt; &amp; más",
  ]);
  expect(await ask("GET", "/search?query=.*")).toEqual([]);
});

test("highlighting loses no text and adds no tag but its own", () => {
  const words = fc.string({ unit: fc.constantFrom(..."aáA\u0301ﬁf<&😀 ") });
  fc.assert(
    fc.property(words, words, (text, query) => {
      expect(splitAtMatches(text, query.slice(0, 2)).join("")).toBe(text);
      expect(highlight(text, query.slice(0, 2)).replace(/<\/?mark>/g, "")).not.toContain("<");
    }),
  );
});

test("another's to-do is missing, until it is assigned", async () => {
  const colleague = await anAdministrator();
  const other = callsOf(colleague, "tasks");
  const tag = await ask("POST", "/tag", { tag: { title: "Private" } });
  const { id } = await addTodo(owner, { title: "Book the room" });
  await other("DELETE", `/task?id=${id}`);
  expect([
    await other("GET", `/task?id=${id}`),
    await other("PATCH", "/task", { id, task: {} }),
    await other("PATCH", "/order", { tasks: [{ id }] }),
    await other("GET", "/search?query=room"),
  ]).toEqual([null, null, [], []]);

  await ask("PATCH", "/task", { id, task: { assignedTo: colleague.id, tags: [tag.id] } });
  const [given] = await other("GET", "/all");
  expect([given.tags, (await toldOf(colleague, "todoAssigned")).length]).toEqual([[], 1]);
  await other("PATCH", "/task", { id, task: { ...given, completed: true } });
  await other("DELETE", `/task?id=${id}`);
  expect(await ask("GET", "/all")).toMatchObject([{ completed: true, tags: [tag.id], assignedTo: null }]);
});

test("a due day stays that day, and is late only after it", async () => {
  const { id: todoId } = await addTodo(owner, { title: "Pay" });
  for (const [dueOn, isLate] of [
    ["2026-03-10", false],
    ["2026-03-09", true],
  ]) {
    await saveTodo(owner, { todoId, title: "Pay", dueOn });
    expect((await showTodos(owner, { todoId })).opened).toMatchObject({ dueOn, isLate });
  }
});
