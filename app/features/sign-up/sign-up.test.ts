import { solveChallenge } from "altcha-lib";
import { deriveKey } from "altcha-lib/algorithms/pbkdf2";
import { describe, expect, test } from "vitest";
import { consents } from "~db/schema/consents";
import { contacts } from "~db/schema/contacts";
import { firm } from "~db/schema/firm";
import { createContact } from "~/features/contacts/create-contact.server";
import { getContactProfile } from "~/features/contacts/get-contact.server";
import { inviteCustomer } from "~/features/portal/invite-customer.server";
import { enterByLink } from "~/features/users/links/enter.server";
import { requestSignInLink } from "~/features/users/links/request.server";
import {
  anAccount,
  credentials,
  mailedLink,
  mailsTo,
  signInByCall,
  whoIs,
} from "../../../test/support/accounts";
import { call } from "../../../test/support/http";
import { anAdministrator, aStaffMember, db, guest } from "../../../test/support/people";
import { drainPendingEvents } from "../../../test/support/worker";

const { email } = credentials;
const signUp = (changes = {}) =>
  call(
    null,
    "POST",
    "/api/auth/sign-up",
    { ...credentials, firstName: "Ana", consent: true, ...changes },
    { "Accept-Language": "es" },
  );
const openMail = async () => enterByLink({ ...(await guest()), signedUpAs: email }, await mailedLink());

describe("signing up", () => {
  test("makes a lead who cannot sign in until the mailed link is used", async () => {
    expect(await signUp({ phone: "324 555 0142" })).toMatchObject({ status: 200, json: true });
    expect((await signInByCall()).status).toBe(404);
    expect((await mailsTo(email))[0].subject).toBe("Confirme su correo para Ci Canadá");

    await openMail();
    const [lead] = await db.select().from(contacts);
    expect((await signInByCall()).json.user).toMatchObject({ type: "LEAD", contactsId: lead.id });
  });

  test("records the words, version and time of each consent, and no marketing that was not ticked", async () => {
    await db.update(firm).set({ consentTexts: { es: "Autorizo todo." }, consentVersion: 3 });
    await signUp({ marketing: ["whatsapp"] });
    const common = { granted: true, textVersion: 3, recordedBy: null, at: expect.any(Date) };
    expect(await db.select().from(consents)).toMatchObject([
      { ...common, purpose: "data_processing", text: "Autorizo todo." },
      { ...common, purpose: "marketing", channel: "whatsapp", text: expect.stringContaining("WhatsApp") },
    ]);
  });

  test.each([undefined, false, ""])("is refused when consent is %j", async (consent) => {
    expect((await signUp({ consent })).json.fields).toEqual({
      consent: "No podemos continuar sin su autorización.",
    });
    expect(await db.$count(contacts)).toBe(0);
  });

  test("never opens the file of a contact who has the same address", async () => {
    const customer = await createContact(await anAdministrator(), { firstName: "Lucía", email });
    await signUp();
    await openMail();
    expect((await signInByCall()).json.user.contactsId).not.toBe(customer.id);
  });

  test("is offered to whoever keeps that file, who moves the access there by inviting twice", async () => {
    const adviser = await aStaffMember();
    const { id: contactId } = await createContact(adviser, { firstName: "Lucía", email });
    await signUp();
    const apart = await openMail();
    await drainPendingEvents();
    expect((await call(adviser, "GET", "/api/common/notifications")).json).toContainEqual(
      expect.objectContaining({ link: `/admin/customers/${contactId}?dialog=invite` }),
    );

    await expect(inviteCustomer(adviser, { contactId, email })).rejects.toMatchObject({
      code: "auth.signedUpApart",
    });
    await inviteCustomer(adviser, { contactId, email, takesOver: email });
    const joined = await openMail();
    expect([await whoIs(apart), await whoIs(joined)]).toEqual(["input.unauthenticated", email]);
    expect((await getContactProfile(adviser, { contactId })).portalAccount).toMatchObject({
      hasComeIn: true,
    });
  });

  test("with an address that has an account answers alike, changes nothing and tells its owner", async () => {
    await anAccount();
    expect(await signUp({ password: "somebody else's choice" })).toMatchObject({ status: 200, json: true });
    expect((await signUp({ phone: "12" })).status).toBe(422);
    expect(await db.$count(contacts)).toBe(0);
    expect((await signInByCall()).status).toBe(200);
    expect(await mailsTo(email)).toMatchObject([{ subject: "Usted ya tiene una cuenta con Ci Canadá" }]);
  });

  test("twice at once makes one lead, whose password works", async () => {
    await Promise.all([signUp(), signUp()]);
    await enterByLink(await guest(), { ...(await mailedLink()), password: credentials.password });
    expect([await db.$count(contacts), await db.$count(consents), (await signInByCall()).status]).toEqual([
      1, 1, 200,
    ]);
  });
});

describe("a stranger who signs up with someone's address keeps no way in", () => {
  test("when its owner confirms it in another browser, without knowing the password", async () => {
    await signUp();
    const link = await mailedLink();
    await expect(enterByLink(await guest(), { ...link, password: "a guess" })).rejects.toMatchObject({
      status: 422,
    });
    await enterByLink(await guest(), link);
    expect((await signInByCall()).status).toBe(404);
  });

  test("when its owner signs up too", async () => {
    await signUp({ password: undefined });
    await signUp();
    await openMail();
    expect((await signInByCall()).status).toBe(404);
  });

  test("when its owner asks for a sign-in link", async () => {
    await signUp();
    await requestSignInLink(await guest(), { email });
    await openMail();
    expect((await signInByCall()).status).toBe(404);
  });

  test("when staff invite its owner", async () => {
    await signUp();
    const strangersLink = await mailedLink();
    const admin = await anAdministrator();
    await inviteCustomer(admin, {
      contactId: (await createContact(admin, { firstName: "Lucía" })).id,
      email,
    });
    await openMail();
    expect((await signInByCall()).status).toBe(404);
    await expect(enterByLink(await guest(), strangersLink)).rejects.toMatchObject({
      code: "auth.linkUnusable",
    });
  });
});

describe("the captcha", () => {
  async function solve(tamper = (payload) => payload) {
    const { json: challenge } = await call(null, "GET", "/api/auth/captcha");
    return btoa(
      JSON.stringify(tamper({ challenge, solution: await solveChallenge({ challenge, deriveKey }) })),
    );
  }

  test("takes a proof once, and refuses a forged one or a filled honeypot", async () => {
    const altcha = await solve();
    const forged = await solve(({ challenge, solution }) => ({
      challenge,
      solution: { ...solution, counter: 1 },
    }));
    expect((await signUp({ altcha })).status).toBe(200);

    for (const robot of [
      { altcha },
      { altcha: forged },
      { altcha: "nonsense" },
      { homepage: "https://example.com" },
    ]) {
      expect((await signUp({ ...robot, email: "robot@example.com" })).json.code).toBe("input.captcha");
    }
    expect(await db.$count(contacts)).toBe(1);
  });

  test("lets a proof past the limit that holds a browser with no script", async () => {
    const forget = (count, altcha) =>
      call(null, "POST", "/api/auth/forgot-password", { email: `${count}@example.com`, altcha });
    for (let count = 0; count < 20; count++) expect((await forget(count)).status).toBe(200);
    expect([(await forget(20)).status, (await forget(21, await solve())).status]).toEqual([429, 200]);
  });
});
