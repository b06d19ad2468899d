import { describe, expect, test } from "vitest";
import { startSession } from "~/features/users/sessions.server";
import { call, cookieOf } from "../../../test/support/http";
import { aStaffMember, db } from "../../../test/support/people";
import { openEntry } from "./change-entries.server";
import { showEntries } from "./list-entries.server";

describe.each(["message", "notification"])("the calls on %ss", (panel) => {
  const path = `/api/common/${panel}s`;
  const post = (user, fields) => call(user, "POST", path, { [panel]: fields });
  const list = async (user) => (await call(user, "GET", path)).json;
  const toggle = async (user, id) =>
    (await call(user, "POST", `${path}/toggle-read-status`, { [panel]: { id } })).json;

  test("create, change, toggle and delete", async () => {
    const user = await aStaffMember();
    const fields = {
      title: "Llamar",
      description: "<i>Hoy</i>",
      link: "https://example.com/a",
      image: "/favicon.svg",
    };
    const { json: created } = await post(user, {
      ...fields,
      id: "chosen",
      time: "2026-01-02T03:04:05-05:00",
    });
    const { id } = created;
    expect(created).toMatchObject({
      ...fields,
      time: "2026-01-02T08:04:05.000Z",
      useRouter: false,
      read: false,
    });
    expect(await list(user)).toEqual([created]);

    const changed = await call(user, "PATCH", path, {
      id,
      [panel]: { ...created, title: "Escribir", link: null },
    });
    expect(changed.json).toEqual({ ...created, title: "Escribir", link: null });
    expect((await call(user, "PATCH", path, { id, [panel]: { read: true } })).json).toMatchObject({
      title: "Escribir",
      read: true,
    });
    expect([(await toggle(user, id)).read, (await toggle(user, id)).read]).toEqual([false, true]);
    expect([(await call(user, "DELETE", `${path}?id=${id}`)).json, await list(user)]).toEqual([true, []]);
  });

  test("answer a missing row, and another's, with null or true", async () => {
    const [owner, other] = [await aStaffMember(), await aStaffMember()];
    const { json: created } = await post(owner, { title: "Mío" });
    for (const id of [created.id, "no-such-id"]) {
      expect(await call(other, "PATCH", path, { id, [panel]: { title: "Suyo" } })).toMatchObject({
        status: 200,
        json: null,
      });
      expect([await toggle(other, id), (await call(other, "DELETE", `${path}?id=${id}`)).json]).toEqual([
        null,
        true,
      ]);
    }
    await call(other, "GET", `${path}/mark-all-as-read`);
    expect([await list(owner), await list(other)]).toEqual([[created], []]);
  });

  test("mark all as read for a token, and never for a cookie", async () => {
    const user = await aStaffMember();
    await post(user, { title: "Uno" });
    await post(user, { title: "Dos" });
    const browser = await db.transaction((tx) =>
      startSession(tx, { ...user, source: "page", session: null }, user.id),
    );
    const byCookie = await call(null, "GET", `${path}/mark-all-as-read`, undefined, await cookieOf(browser));
    expect([byCookie.status, await list(user)]).toMatchObject([403, [{ read: false }, { read: false }]]);

    expect((await call(user, "GET", `${path}/mark-all-as-read`)).json).toBe(true);
    const read = { read: true, ...(panel === "message" && { seen: true }) };
    expect(await list(user)).toMatchObject([
      { title: "Dos", ...read },
      { title: "Uno", ...read },
    ]);
  });

  test.each([
    [undefined, panel],
    ["Hola", panel],
    [{}, "title"],
    [{ title: 7 }, "title"],
    [{ title: "x".repeat(301) }, "title"],
    [{ title: "a", link: "javascript:alert(1)" }, "link"],
    [{ title: "a", link: "//example.com" }, "link"],
    [{ title: "a", time: "yesterday" }, "time"],
    [{ title: "a", time: "0000-01-01T00:00:00Z" }, "time"],
    [{ title: "a", read: "perhaps" }, "read"],
  ])("refuse malformed input %#, and name the field", async (fields, name) => {
    const { status, json } = await post(await aStaffMember(), fields);
    expect([status, Object.keys(json.fields)]).toEqual([422, [name]]);
  });
});

test("a posted notification is shown in its reader's language, or else as it was titled", async () => {
  const user = await aStaffMember();
  const notification = {
    title: "Reminder",
    translations: { es: "Recordatorio" },
    link: "/admin/customers?q=李",
  };
  const { json } = await call(user, "POST", "/api/common/notifications", { notification });
  const shownIn = async (language) => (await showEntries({ ...user, language })).page.content[0].title;

  expect(json).toMatchObject({ ...notification, useRouter: true });
  expect([await shownIn("es"), await shownIn("fr")]).toEqual(["Recordatorio", "Reminder"]);
  expect(await openEntry(user, { entryId: json.id })).toBe("/admin/customers?q=%E6%9D%8E");
});

test("a posted message needs only a body", async () => {
  const user = await aStaffMember();
  const { json } = await call(user, "POST", "/api/common/messages", { message: { body: "Hola" } });
  expect(json).toMatchObject({
    body: "Hola",
    description: "Hola",
    userId: user.id,
    chatId: null,
    seen: false,
  });
});
