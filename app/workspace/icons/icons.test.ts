import { expect, test } from "vitest";
import { saveApps } from "~/features/firm/apps.server";
import { readIcon } from "~/features/icons/catalogue.server";
import { setNames } from "~/features/icons/sets";
import { call } from "../../../test/support/http";
import { anAdministrator, aStaffMember } from "../../../test/support/people";

test.each(setNames)("%s lists its icons, which take their colour from the text", async (set) => {
  const { json } = await call(await aStaffMember(), "GET", `/api/ui/icons/${set}`);
  expect(json).toEqual({
    namespace: expect.any(String),
    name: expect.any(String),
    grid: expect.any(Number),
    list: expect.arrayContaining(["home"]),
  });
  expect(await readIcon(`${json.namespace}:home`)).toMatch(/^<svg[^>]*currentColor/);
});

test("only what a set lists is read", async () => {
  expect(await readIcon("feather:../feather-sprite")).toBeNull();
  expect((await call(await aStaffMember(), "GET", "/api/ui/icons/other")).status).toBe(404);
});

test("an app that is switched off leaves the menu and answers 404, while pickers go on searching", async () => {
  const admin = await anAdministrator();
  const menu = async () => JSON.stringify((await call(admin, "GET", "/api/common/navigation")).json);
  expect(await menu()).toContain("/ui/icons");
  await saveApps(admin, { apps: ["notes"] });

  expect(await menu()).not.toContain("/ui/icons");
  expect(await call(admin, "GET", "/api/ui/icons/feather")).toMatchObject({
    status: 404,
    json: { code: "workspace.switchedOff" },
  });
  expect((await call(admin, "GET", "/api/ui/icons?q=Days%20calendar")).json).toContain(
    "heroicons_mini:calendar-days",
  );
});
