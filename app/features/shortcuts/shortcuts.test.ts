import { expect, test } from "vitest";
import { call } from "../../../test/support/http";
import { aStaffMember } from "../../../test/support/people";
import { addShortcut, listShortcuts, updateShortcut } from "./shortcuts.server";

const path = "/api/common/shortcuts";
const late = { label: "Late", description: "Steps past their date", link: "/admin/proceedings?due=late" };

test("a shortcut is added, changed in part and removed", async () => {
  const user = await aStaffMember();
  const { json: added } = await call(user, "POST", path, { shortcut: late });
  expect(added).toEqual({ ...late, id: expect.any(String), icon: null, useRouter: true });

  const { json: changed } = await call(user, "PATCH", path, { id: added.id, shortcut: { label: "Overdue" } });
  expect(changed).toEqual({ ...added, label: "Overdue" });
  expect((await call(user, "GET", path)).json).toEqual([changed]);

  expect((await call(user, "DELETE", `${path}?id=${added.id}`)).json).toBe(true);
  expect(await listShortcuts(user)).toEqual([]);
});

test("another user's shortcut answers as a missing one, and stays as it was", async () => {
  const [owner, other] = [await aStaffMember(), await aStaffMember()];
  const added = await addShortcut(owner, late);
  expect(await listShortcuts(other)).toEqual([]);
  expect((await call(other, "PATCH", path, { id: added.id, shortcut: { label: "Mine" } })).json).toBeNull();
  expect((await call(other, "DELETE", `${path}?id=${added.id}`)).json).toBe(true);
  expect(await listShortcuts(owner)).toEqual([added]);
});

test("only a path on this site opens within the page", async () => {
  const user = await aStaffMember();
  const { id, useRouter } = await addShortcut(user, {
    label: "Visas",
    link: "https://example.com",
    useRouter: true,
  });
  expect(useRouter).toBe(false);
  expect(await updateShortcut(user, { id, link: "/example" })).toMatchObject({ useRouter: true });
  await updateShortcut(user, { id, useRouter: false });
  expect(await updateShortcut(user, { id, label: "Home" })).toMatchObject({ useRouter: false });
});

test.each([
  [{ shortcut: { ...late, link: "javascript:alert(1)" } }, "link"],
  [{ shortcut: { ...late, link: "//example.com" } }, "link"],
  [{ shortcut: { ...late, label: " " } }, "label"],
  [late, "shortcut"],
])("%j is refused at %s", async (body, field) => {
  const { status, json } = await call(await aStaffMember(), "POST", path, body);
  expect([status, Object.keys(json.fields)]).toEqual([422, [field]]);
});

test("the limit holds against additions made at once, and its refusal names it", async () => {
  const user = await aStaffMember();
  await Promise.allSettled(Array.from({ length: 43 }, () => addShortcut(user, late)));
  expect(await listShortcuts(user)).toHaveLength(40);
  expect((await call(user, "POST", path, { shortcut: late })).json.message).toContain("up to 40 shortcuts");
});
