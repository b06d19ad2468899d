import { decodeJwt, decodeProtectedHeader } from "jose";
import { describe, expect, test } from "vitest";
import { users } from "~db/schema/users";
import { archiveContact, restoreContact } from "~/features/contacts/archive-contact.server";
import { createContact } from "~/features/contacts/create-contact.server";
import { inviteCustomer } from "~/features/portal/invite-customer.server";
import * as signInPage from "~/routes/guest/sign-in";
import { credentials, passwordHash, signInByCall as signIn } from "../../../test/support/accounts";
import { clock } from "../../../test/support/clock";
import { call, visit } from "../../../test/support/http";
import { anAdministrator, db, guest } from "../../../test/support/people";
import { createFirstAdministrator, issueFirstRunLink } from "./first-run.server";
import { getInvitation, setPassword } from "./links/set-password.server";

const anAccount = () => anAdministrator({ email: credentials.email, passwordHash });
const isSignedIn = async (token) => (await call({ token }, "GET", "/api/auth/check")).json;
const tokenOf = (link) => new URL(link).searchParams.get("token");

describe("signing in", () => {
  test("gives a seven-day HS256 token, from an Argon2id hash", async () => {
    await anAccount();
    const { json } = await signIn({
      email: " ANA@example.com",
      password: credentials.password.normalize("NFD"),
    });

    expect(json).toMatchObject({
      tokenType: "bearer",
      user: { type: "ADMINISTRATOR", username: credentials.email },
    });
    const { exp, iat } = decodeJwt(json.accessToken);
    expect([decodeProtectedHeader(json.accessToken).alg, exp - iat]).toEqual(["HS256", 7 * 86_400]);
    expect(passwordHash).toMatch(/^\$argon2id\$v=19\$m=19456,t=2,p=1\$/);

    expect(await isSignedIn(json.accessToken)).toBe(true);
    clock.advanceDays(8);
    expect(await isSignedIn(json.accessToken)).toBe(false);
  });

  test("answers a wrong password and an unknown account alike", async () => {
    await anAccount();
    expect(await signIn({ ...credentials, password: "no" })).toMatchObject({ status: 404, json: false });
    expect(await signIn({ ...credentials, email: "nobody@example.com" })).toMatchObject({
      status: 404,
      json: false,
    });
  });

  test("stops after ten failures, even for the right password, and only for that account", async () => {
    await anAccount();
    const guesses = await Promise.all(
      Array.from({ length: 14 }, () => signIn({ ...credentials, password: "no" })),
    );
    expect(guesses.filter(({ status }) => status === 404)).toHaveLength(10);

    const refused = await signIn();
    expect(refused).toMatchObject({ status: 429, json: { message: expect.stringContaining("10") } });
    expect(Number(refused.headers.get("Retry-After"))).toBeGreaterThan(0);
    expect((await signIn({ email: "other@example.com", password: "no" })).status).toBe(404);
  });

  test.each([
    ["/admin/customers?q=ana", "/admin/customers?q=ana"],
    ["//evil.test", "/example"],
  ])("from the page with redirectURL %s leads to %s", async (redirectURL, landing) => {
    await anAccount();
    const response = await visit(signInPage, null, `/sign-in?${new URLSearchParams({ redirectURL })}`, {
      form: credentials,
    });
    expect(response.headers.get("Location")).toBe(landing);
    expect(response.headers.get("Set-Cookie")).toMatch(/HttpOnly; SameSite=Lax/);
  });

  test("never sends a wrong password back to the page", async () => {
    const response = await visit(signInPage, null, "/sign-in", { form: credentials });
    expect((await response.json()).values).toEqual({ email: credentials.email });
  });
});

describe("a token", () => {
  test("can be renewed, and signing out ends every token of that session alone", async () => {
    await anAccount();
    const [first, other] = [(await signIn()).json.accessToken, (await signIn()).json.accessToken];
    clock.advanceDays(6);
    const renewed = (await call(null, "POST", "/api/auth/sign-in-with-token", { accessToken: first })).json
      .accessToken;

    await call({ token: first }, "POST", "/api/auth/sign-out");
    expect(await Promise.all([first, renewed, other].map(isSignedIn))).toEqual([false, false, true]);
  });

  test("that is forged is refused", async () => {
    const { token } = await anAccount();
    const answer = await call(null, "POST", "/api/auth/sign-in-with-token", {
      accessToken: `${token.slice(0, -4)}AAAA`,
    });
    expect(answer).toMatchObject({ status: 401, json: { message: "Invalid token" } });
  });

  test("for the socket makes no call", async () => {
    const { json } = await call(await anAccount(), "GET", "/api/auth/socket-token");
    expect(await isSignedIn(json.token)).toBe(false);
  });
});

test("the first-run link makes one administrator, however many use it at once", async () => {
  const visitor = await guest();
  const token = tokenOf(await issueFirstRunLink(visitor));
  const create = (email) =>
    createFirstAdministrator(visitor, {
      ...credentials,
      token,
      email,
      firstName: "Ana",
      companyName: "Norte",
    });

  const outcomes = await Promise.allSettled([create("a@example.com"), create("b@example.com")]);
  expect(outcomes.map(({ status }) => status).sort()).toEqual(["fulfilled", "rejected"]);
  expect(await db.$count(users)).toBe(1);
  expect(await issueFirstRunLink(visitor)).toBeNull();
});

describe("an invitation", () => {
  async function invite() {
    const admin = await anAdministrator();
    const { id: contactId } = await createContact(admin, { firstName: "Lucía" });
    const again = async () =>
      tokenOf((await inviteCustomer(admin, { contactId, email: credentials.email })).link);
    return { admin, contactId, again, token: await again(), visitor: await guest() };
  }
  const { password } = credentials;

  test("is not spent by being opened, and works once", async () => {
    const { token, visitor, contactId } = await invite();
    expect(await getInvitation(visitor, { token })).toMatchObject({ firstName: "Lucía" });
    await expect(setPassword(visitor, { token, password: "short" })).rejects.toMatchObject({ status: 422 });

    await setPassword(visitor, { token, password });
    expect((await signIn()).json.user).toMatchObject({ type: "CUSTOMER", contactsId: contactId });
    await expect(setPassword(visitor, { token, password })).rejects.toMatchObject({
      code: "auth.linkUnusable",
    });
  });

  test("ends when it is replaced, or after a week", async () => {
    const { token, visitor, again } = await invite();
    const newer = await again();
    expect(await getInvitation(visitor, { token })).toBeNull();
    clock.advanceDays(8);
    expect(await getInvitation(visitor, { token: newer })).toBeNull();
  });

  test("used again signs the other devices out", async () => {
    const { token, visitor, again } = await invite();
    await setPassword(visitor, { token, password });
    const { accessToken } = (await signIn()).json;
    await setPassword(visitor, { token: await again(), password });
    expect(await isSignedIn(accessToken)).toBe(false);
  });

  test("to another address shuts out whoever used the first one", async () => {
    const { token, visitor, admin, contactId } = await invite();
    await setPassword(visitor, { token, password });
    const { accessToken } = (await signIn()).json;
    await inviteCustomer(admin, { contactId, email: "right@example.com" });
    expect([
      await isSignedIn(accessToken),
      (await signIn({ email: "right@example.com", password })).status,
    ]).toEqual([false, 404]);
  });

  test("cannot take an address that another account signs in with", async () => {
    const { admin } = await invite();
    const { id: contactId } = await createContact(admin, { firstName: "Pablo" });
    await expect(inviteCustomer(admin, { contactId, email: "ANA@example.com" })).rejects.toMatchObject({
      details: { fields: { email: { code: "auth.emailTaken" } } },
    });
  });

  test("gives access that archiving suspends and restoring brings back", async () => {
    const { token, visitor, admin, contactId } = await invite();
    await setPassword(visitor, { token, password });
    const { accessToken } = (await signIn()).json;

    await archiveContact(admin, { contactId });
    expect([await isSignedIn(accessToken), (await signIn()).status]).toEqual([false, 404]);
    await restoreContact(admin, { contactId });
    expect((await signIn()).status).toBe(200);
  });
});
