import { eq } from "drizzle-orm";
import { describe, expect, test } from "vitest";
import { firm } from "~db/schema/firm";
import { users } from "~db/schema/users";
import { saveApps } from "~/features/firm/apps.server";
import * as preferences from "~/routes/preferences";
import * as translations from "~/routes/translations";
import { portalMenu } from "~/wiring/menus.server";
import { aCase } from "../../test/support/cases";
import { call, site, visit } from "../../test/support/http";
import { anAdministrator, aStaffMember, db } from "../../test/support/people";
import { loadRoot } from "./load-root.server";
import { findCurrent, linksIn } from "./navigation/items";

const rootOf = async (user) => (await visit({ loader: loadRoot }, user, "/")).json();
const choose = (user, intent, value) =>
  visit(preferences, user, "/preferences", { form: { intent, [intent]: value } });

describe("appearance", () => {
  test("is the firm's until a user chooses, and then follows that user alone to any browser", async () => {
    await db.update(firm).set({ defaultLayout: "modern" });
    const [ana, colleague] = [await aStaffMember(), await aStaffMember()];
    const chosen = { theme: "rose", scheme: "auto", layout: "thin" };
    for (const [intent, value] of Object.entries(chosen)) await choose(ana, intent, value);

    expect(await rootOf(ana)).toMatchObject(chosen);
    expect(await rootOf(colleague)).toMatchObject({ theme: "default", scheme: "light", layout: "modern" });
  });

  test("of a guest is kept in a cookie", async () => {
    const [Cookie] = (await choose(null, "theme", "amber")).headers.get("Set-Cookie").split(";");
    const root = await loadRoot({ request: new Request(site, { headers: { Cookie } }), context: {} });
    expect(await root.json()).toMatchObject({ theme: "amber" });
  });

  test("refuses a choice that does not exist", async () => {
    expect((await choose(await aStaffMember(), "layout", "baroque")).status).toBe(422);
  });
});

test("times follow the user's zone, and the firm's locale only in its own language", async () => {
  const ana = await aStaffMember({ language: "es" });
  expect((await rootOf(ana)).formats).toEqual({ locale: "es-CO", timeZone: "America/Bogota" });
  await db.update(users).set({ language: "fr", timeZone: "America/Toronto" }).where(eq(users.id, ana.id));
  expect((await rootOf(ana)).formats).toEqual({ locale: "fr", timeZone: "America/Toronto" });
});

describe("the navigation", () => {
  const navigationOf = async (user) => (await call(user, "GET", "/api/common/navigation")).json;

  test("has the same items in its four groups, in the reader's language", async () => {
    const navigation = await navigationOf(await anAdministrator({ language: "es" }));
    const items = navigation.default;
    expect(navigation).toEqual({ compact: items, default: items, futuristic: items, horizontal: items });
    expect(items.find(({ id }) => id === "security")).toMatchObject({ title: "Seguridad", type: "aside" });
    expect(linksIn(items)).toContainEqual(
      expect.objectContaining({ link: "/admin/users", title: "Usuarios" }),
    );
  });

  test("shows only what the user may open, and no empty group", async () => {
    await saveApps(await anAdministrator(), { apps: [] });
    const { default: items } = await navigationOf(await aStaffMember({ holding: ["roles:manage"] }));
    expect(items.map(({ id }) => id)).toEqual(["home", "security"]);
    expect(linksIn(items).map(({ link }) => link)).toEqual(["/example", "/admin/roles"]);
    expect((await navigationOf((await aCase()).customer)).default).toEqual([]);
  });

  test.each([
    ["/admin/home", "home"],
    ["/admin/proceedings/1/steps", "proceedings"],
    ["/admin/proceedings/templates/1", "templates"],
    ["/admin/chatter", undefined],
  ])("at %s marks %s", async (path, id) => {
    expect(findCurrent((await navigationOf(await anAdministrator())).default, path)?.id).toBe(id);
  });

  test("marks the portal's home on its own page alone", () => {
    expect(findCurrent(portalMenu, "/app")).toBe(portalMenu[0]);
    expect(findCurrent(portalMenu, "/app/account")).toBeUndefined();
  });
});

test("a language's texts are served whole or by namespace, and kept for good only under their version", async () => {
  const get = (language, query = "") => visit(translations, null, `/${query}`, { params: { language } });
  expect(await (await get("fr")).json()).toMatchObject({ common: { save: "Enregistrer" }, chats: {} });
  expect((await get("de")).status).toBe(404);

  const current = await get("es", `?namespace=chats&version=${(await rootOf(null)).translationsVersion}`);
  expect(Object.keys(await current.json())).toEqual(["chats"]);
  expect(current.headers.get("Cache-Control")).toContain("immutable");
  expect((await get("es", "?version=old")).headers.get("Cache-Control")).toBe("no-cache");
});
