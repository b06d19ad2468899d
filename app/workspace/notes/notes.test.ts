import { beforeEach, expect, test } from "vitest";
import { files } from "~db/schema/files";
import { getRuntime } from "~/platform/runtime.server";
import { clock } from "../../../test/support/clock";
import { call } from "../../../test/support/http";
import { refusedAt, toldOf } from "../../../test/support/meetings";
import { anAdministrator, aStaffMember, db } from "../../../test/support/people";
import { makePhoto } from "../../../test/support/specimens";
import { callsOf } from "../../../test/support/workspace";
import { tickTask } from "./change-note.server";
import { listNotes } from "./list-notes.server";
import { remindOfNotes } from "./remind.server";
import { saveNote } from "./save-note.server";

let owner, ask;
beforeEach(async () => {
  owner = await aStaffMember();
  ask = callsOf(owner, "notes");
});

const aPicture = async () => `data:image/jpeg;base64,${(await makePhoto()).toString("base64")}`;

test("a note is added, sent back whole with a change, given a task and deleted", async () => {
  const label = await ask("POST", "/label", { title: "Family" });
  const note = await ask("POST", "/note", {
    note: { id: null, title: "Call", labels: [label], reminder: "" },
  });
  expect(note).toEqual({
    id: expect.any(String),
    title: "Call",
    content: "",
    tasks: null,
    image: null,
    reminder: null,
    labels: [label.id],
    archived: false,
    createdAt: expect.any(String),
    updatedAt: null,
  });

  const changed = await ask("PATCH", "/note", {
    updatedNote: { ...note, archived: true, reminder: "2026-04-01T09:30:00-05:00" },
  });
  expect(changed).toEqual({
    ...note,
    archived: true,
    reminder: "2026-04-01T14:30:00.000Z",
    updatedAt: expect.any(String),
  });
  await ask("POST", "/tasks", { note, task: "Milk" });
  expect(await ask("GET", "/all")).toMatchObject([
    { archived: true, tasks: [{ id: expect.any(String), content: "Milk", completed: false }] },
  ]);

  expect([await ask("DELETE", `/note?id=${note.id}`), await ask("DELETE", `/note?id=${note.id}`)]).toEqual([
    true,
    true,
  ]);
  expect(await ask("PATCH", "/note", { updatedNote: note })).toBeNull();
  expect(await ask("POST", "/note", { note: { reminder: "soon" } })).toBe(422);
});

test("a label is renamed, and deleting it takes it off its notes", async () => {
  const label = await ask("POST", "/label", { title: "Work" });
  await ask("POST", "/note", { title: "Plan", labels: [label.id] });
  await ask("PATCH", "/label", { label: { ...label, title: "Office" } });
  expect(await ask("GET", "/labels")).toEqual([{ id: label.id, title: "Office" }]);

  expect(await ask("DELETE", `/label?id=${label.id}`)).toBe(true);
  expect(await ask("GET", "/all")).toMatchObject([{ labels: [] }]);
});

test("a picture stays through an edit, and goes with its note", async () => {
  const note = await ask("POST", "/note", { note: { image: await aPicture() } });
  expect((await ask("PATCH", "/note", { updatedNote: note })).image).toBe(note.image);
  expect((await call(owner, "GET", note.image)).status).toBe(200);
  await ask("DELETE", `/note?id=${note.id}`);
  expect(await db.$count(files)).toBe(0);
});

test("not even an administrator reaches another's notes, labels or pictures", async () => {
  const label = await ask("POST", "/label", { title: "Mine" });
  const note = await ask("POST", "/note", {
    note: { title: "Secret", image: await aPicture(), labels: [label.id] },
  });
  const admin = await anAdministrator();
  const pry = callsOf(admin, "notes");

  expect([await pry("GET", "/all"), await pry("GET", "/labels")]).toEqual([[], []]);
  expect([
    await pry("PATCH", "/note", { updatedNote: note }),
    await pry("POST", "/tasks", { note, task: "x" }),
    await pry("PATCH", "/label", { label }),
  ]).toEqual([null, null, null]);
  expect([
    await pry("POST", "/note", { labels: [label.id] }),
    await pry("POST", "/note", { image: note.image }),
  ]).toEqual([422, 422]);
  expect((await call(admin, "GET", note.image)).status).toBe(404);
  await pry("DELETE", `/note?id=${note.id}`);
  await pry("DELETE", `/label?id=${label.id}`);
  expect(await ask("GET", "/all")).toEqual([note]);
});

test("the form keeps ticks, and search reads a checklist without its accents", async () => {
  const { id, tasks } = await saveNote(owner, { lines: ["Traducción", "Fotos"] });
  await tickTask(owner, { id, taskId: tasks[0].id, completed: true });
  const saved = await saveNote(owner, { id, lines: ["Pasaporte", "Traducción", ""] });

  expect(saved.tasks.map(({ completed }) => completed)).toEqual([false, true]);
  expect((await listNotes(owner, { q: "TRADUCCION pasa" })).content).toHaveLength(1);
  expect((await listNotes(owner, { q: "%" })).content).toEqual([]);
});

test("a reminder fires once, on the owner's clock, and again when it is moved", async () => {
  const form = { title: "Call the consulate", remindOn: "11/03/2026", remindTime: "9:00" };
  const { id } = await saveNote(owner, form);
  async function toldBy(instant) {
    clock.set(instant);
    await remindOfNotes.run(getRuntime());
    return (await toldOf(owner, "noteDue")).length;
  }

  expect([await toldBy("2026-03-11T13:59Z"), await toldBy("2026-03-11T14:00Z")]).toEqual([0, 1]);
  await saveNote(owner, { ...form, id });
  expect(await toldBy("2026-03-11T15:00Z")).toBe(1);
  await expect(saveNote(owner, { ...form, id, remindTime: "8:00" })).rejects.toMatchObject(
    refusedAt("remindOn", "tasks.pastReminder"),
  );
  await saveNote(owner, { ...form, id, remindTime: "11:00" });
  expect(await toldBy("2026-03-11T16:00Z")).toBe(2);
});
