import { describe, expect, test } from "vitest";
import { firm } from "~db/schema/firm";
import { users } from "~db/schema/users";
import * as profilePage from "~/routes/admin/profile";
import * as tokenPage from "~/routes/guest/token";
import * as enrolPage from "~/routes/session/enrol";
import * as codePage from "~/routes/session/give-code";
import * as unlockPage from "~/routes/session/unlock";
import {
  anAccount,
  browserOf,
  credentials,
  enrol,
  mailedLink,
  signInByCall,
  signInByPage,
  whoIs,
} from "../../../../test/support/accounts";
import { aCase } from "../../../../test/support/cases";
import { call, visit } from "../../../../test/support/http";
import { db, guest } from "../../../../test/support/people";
import { connectStomp, serveRealtime } from "../../../../test/support/stomp";
import { createApiToken } from "../account/api-tokens.server";
import { requestSignInLink } from "../links/request.server";

const { email, password } = credentials;
const giveCode = (browser, code) => visit(codePage, browser, "/two-factor", { form: { code } });

async function anEnrolledUser() {
  await anAccount();
  const browser = await signInByPage();
  return { browser, ...(await enrol(browser)) };
}

describe("a user with codes", () => {
  test("gets nowhere by password until one is given", async () => {
    const { nextCode } = await anEnrolledUser();
    const waiting = await signInByPage();
    expect(await whoIs(waiting)).toBe("auth.codeNeeded");
    for (const [page, form] of [
      [profilePage, null],
      [enrolPage, { intent: "begin" }],
      [unlockPage, { intent: "unlock", password }],
    ]) {
      expect((await visit(page, waiting, "/", { form })).headers.get("Location")).toMatch(
        /^\/two-factor(\?|$)/,
      );
    }

    expect((await giveCode(waiting, "000000")).status).toBe(422);
    const entered = await browserOf(await giveCode(waiting, nextCode().replace(/\d{3}/, "$& ")));
    expect([await whoIs(entered), await whoIs(waiting)]).toEqual([email, "input.unauthenticated"]);
  });

  test("is asked for one after a mailed link too", async () => {
    await anEnrolledUser();
    await requestSignInLink(await guest(), { email });
    const response = await visit(tokenPage, null, (await mailedLink()).path, { form: {} });
    expect(await whoIs(await browserOf(response))).toBe("auth.codeNeeded");
  });

  test.each(["sign-in", "unlock-session"])(
    "must send one to /api/auth/%s, and it works once",
    async (name) => {
      const code = (await anEnrolledUser()).nextCode();
      const enter = (body) => call(null, "POST", `/api/auth/${name}`, { ...credentials, ...body });
      expect(await enter({})).toMatchObject({ status: 401, json: { code: "auth.codeNeeded" } });
      const race = await Promise.all([enter({ code }), enter({ code })]);
      expect(race.map(({ status }) => status).sort()).toEqual([200, 422]);
    },
  );

  test("can use each recovery code once, until they are renewed", async () => {
    const { browser, recoveryCodes, nextCode } = await anEnrolledUser();
    const enter = async (code) => (await signInByCall({ code })).status;
    expect([await enter(recoveryCodes[0].toUpperCase()), await enter(recoveryCodes[0])]).toEqual([200, 422]);

    const form = { intent: "renewRecoveryCodes", code: nextCode() };
    const { result } = await (await visit(profilePage, browser, "/admin/profile", { form })).json();
    expect([await enter(recoveryCodes[1]), await enter(result.recoveryCodes[0])]).toEqual([422, 200]);
  });

  test("has ten guesses, which the right password does not give back", async () => {
    const { nextCode } = await anEnrolledUser();
    for (let count = 0; count < 10; count++) await signInByCall({ code: "nope" });
    expect((await signInByCall({ code: nextCode() })).status).toBe(429);
  });

  test("turns them off only with one, and their key is neither stored nor shown in the clear", async () => {
    const { browser, nextCode, app } = await anEnrolledUser();
    const shown = await (await visit(enrolPage, browser, "/two-factor/set-up")).text();
    expect(JSON.stringify(await db.select().from(users)) + shown).not.toContain(app.secret.base32);

    const turnOff = (code) =>
      visit(profilePage, browser, "/admin/profile", { form: { intent: "turnOffTwoFactor", code } });
    await turnOff("123456");
    expect((await signInByCall()).status).toBe(401);
    await turnOff(nextCode());
    expect((await signInByCall()).status).toBe(200);
  });
});

test("a firm that requires codes holds its staff's sessions, tokens and sockets until they have them", async () => {
  const { customer } = await aCase();
  const program = await anAccount();
  const apiToken = await createApiToken(program, { name: "Reports" });
  const browser = await signInByPage();
  await db.update(firm).set({ requiresTwoFactor: true });

  for (const each of [program, apiToken, browser]) expect(await whoIs(each)).toBe("auth.enrolmentNeeded");
  expect((await signInByCall()).json.code).toBe("auth.enrolmentNeeded");
  expect(
    (await call(null, "POST", "/api/auth/sign-in-with-token", { accessToken: program.token })).status,
  ).toBe(401);
  expect((await connectStomp(await serveRealtime(), program)).isClosed).toBe(true);
  expect(await whoIs(customer)).toContain("@");

  await enrol(browser);
  expect(await Promise.all([browser, apiToken, program].map(whoIs))).toEqual([
    email,
    email,
    "input.unauthenticated",
  ]);
});
