import { eq } from "drizzle-orm";
import { describe, expect, test } from "vitest";
import { users } from "~db/schema/users";
import { getRuntime } from "~/platform/runtime.server";
import * as loginPage from "~/routes/guest/login";
import * as tokenPage from "~/routes/guest/token";
import {
  anAccount,
  browserOf,
  credentials,
  enrol,
  mailedLink,
  mailsTo,
  passwordHash,
  signInByCall,
  signInByPage,
  whoIs,
} from "../../../../test/support/accounts";
import { clock } from "../../../../test/support/clock";
import { call, visit } from "../../../../test/support/http";
import { anAdministrator, db, guest } from "../../../../test/support/people";
import { recoverAdministrator } from "./recover.server";
import { setPassword } from "./set-password.server";

const { email } = credentials;
const password = "una contraseña nueva y larga";
const forget = (address = email) => call(null, "POST", "/api/auth/forgot-password", { email: address });
const reset = (body) => call(null, "POST", "/api/auth/reset-password", { password, ...body });

describe("a sign-in link", () => {
  async function askForLink(query = "") {
    await visit(loginPage, null, `/login${query}`, { form: { email } });
    return (await mailedLink()).path;
  }

  test("survives being opened, is spent by its button, and leads to the page that was wanted", async () => {
    await anAccount();
    const path = await askForLink("?redirectURL=/admin/chat");
    for (const scan of [await visit(tokenPage, null, path), await visit(tokenPage, null, path)]) {
      expect([scan.headers.get("Set-Cookie"), (await scan.json()).link.email]).toEqual([null, email]);
    }

    const entered = await visit(tokenPage, null, path, { form: {} });
    expect([entered.headers.get("Location"), await whoIs(await browserOf(entered))]).toEqual([
      "/admin/chat",
      email,
    ]);
    expect((await visit(tokenPage, null, path, { form: {} })).status).toBe(409);
  });

  test("signs out whoever was on the phone before", async () => {
    await anAccount();
    const sister = await anAdministrator();
    const path = await askForLink();
    expect((await (await visit(tokenPage, sister, path)).json()).link.switchesAccount).toBe(true);
    await visit(tokenPage, sister, path, { form: {} });
    expect(await whoIs(sister)).toBe("input.unauthenticated");
  });

  test("is of no use after an hour, to a deactivated user, or for resetting a password", async () => {
    const { id } = await anAccount();
    const stale = await askForLink();
    expect((await reset(await mailedLink())).status).toBe(409);
    clock.advanceDays(1 / 24);
    expect((await visit(tokenPage, null, stale, { form: {} })).status).toBe(409);

    const fresh = await askForLink();
    await db.update(users).set({ deactivatedAt: clock.now() }).where(eq(users.id, id));
    expect((await visit(tokenPage, null, fresh, { form: {} })).status).toBe(409);
  });
});

describe("resetting a password", () => {
  test("signs the old devices out and nobody in, and says so by mail", async () => {
    const device = await anAccount();
    await forget();
    const link = await mailedLink();
    for (const weak of ["short", "aaaaaaaaaaaaaaaa", "passwordpassword", "123456789012345"]) {
      expect((await reset({ ...link, password: weak })).status, weak).toBe(422);
    }
    expect((await reset(link)).json).toBe(true);

    expect(await whoIs(device)).toBe("input.unauthenticated");
    expect([(await signInByCall()).status, (await signInByCall({ password })).status]).toEqual([404, 200]);
    expect((await mailsTo(email))[0].subject).toContain("has changed");
    expect((await reset(link)).status).toBe(409);
  });

  test("can leave the other devices signed in", async () => {
    const device = await anAccount();
    await forget();
    await reset({ ...(await mailedLink()), keepDevices: true });
    expect(await whoIs(device)).toBe(email);
  });

  test("answers an unknown address as a known one, down to the limit", async () => {
    await anAccount();
    for (const address of [email, "nobody@example.com"]) {
      const statuses = [];
      for (let count = 0; count < 6; count++) statuses.push((await forget(address)).status);
      expect(statuses).toEqual([200, 200, 200, 200, 200, 429]);
    }
    expect([(await mailsTo(email)).length, await mailsTo("nobody@example.com")]).toEqual([5, []]);
  });
});

test("the operator gets an administrator back in who lost both password and phone", async () => {
  await anAdministrator({ email, passwordHash });
  await enrol(await signInByPage());
  for (let count = 0; count < 10; count++) await signInByCall({ password: "no" });
  expect(await recoverAdministrator(getRuntime(), "nobody@example.com")).toBeNull();

  const link = new URL(await recoverAdministrator(getRuntime(), "ANA@example.com"));
  await setPassword(await guest(), { token: link.searchParams.get("token"), password });
  expect((await signInByCall({ password })).status).toBe(200);
});
