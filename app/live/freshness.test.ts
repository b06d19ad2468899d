import { expect, test } from "vitest";
import { listStale, noteChange, noteRead, startFrom } from "./freshness";

const loadedAt = (livePosition) => ({ livePosition, list: ["loaded"], total: 1 });
const append = (word) => (list) => [...list, word];

test("only a change that came after the load makes a query stale", () => {
  const state = noteChange(noteChange(startFrom(loadedAt(10)), "list", 10), "total", 11);
  expect(listStale(state)).toEqual(["total"]);
});

test("a change that arrives while a query is being read is not lost", () => {
  const asked = noteChange(startFrom(loadedAt(10)), "total", 11);
  expect(listStale(noteRead(asked, asked, ["total"], { total: 2 }))).toEqual([]);

  const answered = noteRead(noteChange(asked, "total", 12), asked, ["total"], { total: 2 });
  expect(answered.data).toMatchObject({ list: ["loaded"], total: 2 });
  expect(listStale(answered)).toEqual(["total"]);
});

test("a load settles the changes that it saw, and no others", () => {
  const changed = noteChange(noteChange(startFrom(loadedAt(10)), "total", 11), "list", 13, append("patched"));
  expect(listStale(startFrom(loadedAt(12), changed))).toEqual(["list"]);
  expect(listStale(startFrom(loadedAt(13), changed))).toEqual([]);
});

test("an older change from another topic does not hide a newer one", () => {
  const changed = noteChange(noteChange(startFrom(loadedAt(10)), "total", 14), "total", 11);
  expect(listStale(startFrom(loadedAt(12), changed))).toEqual(["total"]);
});

test("an answer for the page that was left is dropped", () => {
  const asked = noteChange(startFrom(loadedAt(10)), "total", 11);
  expect(noteRead(startFrom(loadedAt(12), asked), asked, ["total"], { total: 9 }).data.total).toBe(1);
});

test("a patch needs no request, unless it declines or its query is already stale", () => {
  const patched = noteChange(startFrom(loadedAt(10)), "list", 11, append("first"));
  expect([patched.data.list, listStale(patched)]).toEqual([["loaded", "first"], []]);

  const declined = noteChange(patched, "list", 12, () => null);
  const later = noteChange(declined, "list", 13, append("third"));
  expect([later.data.list, listStale(later)]).toEqual([["loaded", "first"], ["list"]]);
});
