import { generateKeyPair } from "jose";
import { afterEach, beforeEach, expect, test } from "vitest";
import { contacts } from "~db/schema/contacts";
import { users } from "~db/schema/users";
import { getRuntime } from "~/platform/runtime.server";
import { loader } from "~/routes/guest/google";
import * as signUpPage from "~/routes/guest/sign-up";
import {
  anAccount,
  browserOf,
  credentials,
  enrol,
  signInByPage,
  whoIs,
} from "../../../../test/support/accounts";
import { startGoogle } from "../../../../test/support/google";
import { cookieOf, site, visit } from "../../../../test/support/http";
import { aStaffMember, db } from "../../../../test/support/people";

const { email } = credentials;
const atTheFirm = { sub: "1001", email, email_verified: true, hd: "example.com" };
let google;

beforeEach(async () => void (getRuntime().settings.google = google = await startGoogle()));
afterEach(() => {
  google.stop();
  getRuntime().settings.google = null;
});

const get = (url, cookies) =>
  loader({
    request: new Request(url, { headers: { Cookie: cookies.filter(Boolean).join("; ") } }),
    params: {},
    context: {},
  }).catch((thrown) => thrown);

async function goThroughGoogle(account, { as = null, losesCookie = false } = {}) {
  google.account = account;
  const { Cookie: session } = await cookieOf(as);
  const start = await get(`${site}/auth/google?redirectURL=/admin/chat&utm_source=feria`, [session]);
  const back = await fetch(start.headers.get("Location"), { redirect: "manual" });
  const state = !losesCookie && start.headers.get("Set-Cookie").split(";")[0];
  const response = await get(back.headers.get("Location"), [session, state]);
  return { response, path: response.headers.get("Location") };
}

test("an address that Google runs signs its user in, after they choose an account", async () => {
  await anAccount();
  const { response, path } = await goThroughGoogle(atTheFirm);
  expect([path, await whoIs(await browserOf(response))]).toEqual(["/admin/chat", email]);
  expect(google.requests).toMatchObject([{ prompt: "select_account", code_challenge_method: "S256" }]);

  expect((await goThroughGoogle({ ...atTheFirm, email: "renamed@example.com" })).path).toBe("/admin/chat");
  expect((await goThroughGoogle({ ...atTheFirm, sub: "2002" })).path).toBe("/sign-in?google=refused");
});

test("an address that Google only verified opens nothing until its user links it", async () => {
  const user = await anAccount();
  const account = { ...atTheFirm, hd: undefined };
  expect((await goThroughGoogle(account)).path).toMatch(/^\/sign-up\?ticket=/);

  expect((await goThroughGoogle(account, { as: user })).path).toBe("/admin/profile?google=linked");
  expect((await goThroughGoogle(account, { as: await aStaffMember() })).path).toBe(
    "/admin/profile?google=taken",
  );
  expect((await goThroughGoogle(account)).path).toBe("/admin/chat");
});

test("a newcomer has no account until they consent, and then needs no mail", async () => {
  const account = { sub: "3003", email: "nueva@gmail.com", email_verified: true, given_name: "Nueva" };
  const { path } = await goThroughGoogle(account);
  expect(await db.$count(users)).toBe(0);
  const signUp = (address) =>
    visit(signUpPage, null, path, { form: { firstName: "Nueva", email: address, consent: "on" } });

  expect((await signUp("other@gmail.com")).headers.get("Location")).toBe("/confirmation-required");
  expect(await whoIs(await browserOf(await signUp(account.email)))).toBe(account.email);
  expect((await db.select().from(contacts)).at(-1).utm).toEqual({ source: "feria" });
});

test("a user with codes is still asked for one", async () => {
  await anAccount();
  await enrol(await signInByPage());
  expect(await whoIs(await browserOf((await goThroughGoogle(atTheFirm)).response))).toBe("auth.codeNeeded");
});

test("a cancelled trip, another browser's answer and a bad token all sign nobody in", async () => {
  await anAccount();
  const trips = [
    await goThroughGoogle(null),
    await goThroughGoogle(atTheFirm, { losesCookie: true }),
    await goThroughGoogle({ ...atTheFirm, aud: "another app" }),
    await goThroughGoogle({ ...atTheFirm, iss: "https://example.com" }),
    await goThroughGoogle({ ...atTheFirm, exp: 1 }),
  ];
  google.signingKey = (await generateKeyPair("RS256")).privateKey;
  trips.push(await goThroughGoogle(atTheFirm));
  expect(trips.map(({ path }) => path)).toEqual(Array(6).fill("/sign-in?google=failed"));
});
