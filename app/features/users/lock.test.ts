import { expect, test } from "vitest";
import { firm } from "~db/schema/firm";
import { sessions } from "~db/schema/users";
import * as profilePage from "~/routes/admin/profile";
import * as signOutPage from "~/routes/session/sign-out";
import * as unlockPage from "~/routes/session/unlock";
import { anAccount, credentials, signInByPage, whoIs } from "../../../test/support/accounts";
import { aCase } from "../../../test/support/cases";
import { clock } from "../../../test/support/clock";
import { call, cookieOf, visit } from "../../../test/support/http";
import { db } from "../../../test/support/people";
import { connectStomp, eventually, serveRealtime } from "../../../test/support/stomp";

const { email, password } = credentials;
const waitMinutes = (minutes) => clock.advanceDays(minutes / 24 / 60);

test("locking by hand holds that browser alone, until its password is typed", async () => {
  const otherDevice = await anAccount();
  const browser = await signInByPage();
  const send = (form) => visit(unlockPage, browser, "/unlock-session?redirectURL=/admin/chat", { form });
  await send({ intent: "lock" });

  expect([await whoIs(browser), await whoIs(otherDevice)]).toEqual(["auth.locked", email]);
  const turnedAway = await visit(profilePage, browser, "/admin/profile");
  expect(turnedAway.headers.get("Location")).toBe("/unlock-session?redirectURL=%2Fadmin%2Fprofile");

  expect((await send({ intent: "unlock", password: "no" })).status).toBe(422);
  expect((await send({ intent: "unlock", password })).headers.get("Location")).toBe("/admin/chat");
  expect(await whoIs(browser)).toBe(email);
});

test("a program's lock closes its socket, and its unlock answers as signing in does", async () => {
  const program = await anAccount();
  const socket = await connectStomp(await serveRealtime(), program);
  await call(program, "POST", "/api/auth/lock-session");
  await eventually(() => expect(socket.isClosed).toBe(true));

  const unlock = (body) => call(program, "POST", "/api/auth/unlock-session", body);
  expect(await unlock({ email, password: "no" })).toMatchObject({ status: 404, json: false });
  expect((await unlock(credentials)).json).toMatchObject({ tokenType: "bearer", user: { email } });
  expect(await whoIs(program)).toBe(email);
});

test("a staff browser locks when idle: a person's activity counts, and the page's own fetches do not", async () => {
  const program = await anAccount();
  const browser = await signInByPage();
  const report = async () => call(null, "POST", "/api/auth/activity", undefined, await cookieOf(browser));

  waitMinutes(50);
  await report();
  waitMinutes(50);
  expect(await whoIs(browser)).toBe(email);
  waitMinutes(11);
  expect([(await report()).status, await whoIs(browser), await whoIs(program)]).toEqual([
    401,
    "auth.locked",
    email,
  ]);

  await visit(signOutPage, browser, "/sign-out", { form: {} });
  expect(await whoIs(browser)).toBe("input.unauthenticated");
});

test("nobody goes idle where the firm has switched that off", async () => {
  await db.update(firm).set({ idleMinutes: null });
  await anAccount();
  const browser = await signInByPage();
  clock.advanceDays(6);
  expect(await whoIs(browser)).toBe(email);
});

test("a portal sign-in never locks, and lasts 90 days", async () => {
  const { secret } = (await aCase()).customer;
  await db.update(sessions).set({ kind: "browser" });
  clock.advanceDays(89);
  expect(await whoIs({ secret })).toContain("@");
  clock.advanceDays(2);
  expect(await whoIs({ secret })).toBe("input.unauthenticated");
});
