import { createApiToken, listApiTokens } from "~/features/users/account/api-tokens.server";
import { setAvatar } from "~/features/users/account/avatar.server";
import { getOwnUser } from "~/features/users/profile.server";
import { anUpload } from "../../support/cases";
import { makePhoto } from "../../support/specimens";
import { answers, anyone, guests, home, itsPeople, ok, portal, signedIn, staff } from "../answers";

export async function prepare({ actors: { owner, customer } }) {
  await createApiToken(owner, { name: "Reports" });
  await setAvatar(customer, { file: await anUpload("cara.jpg", await makePhoto()) });
  return {
    tokenId: (await listApiTokens(owner))[0].id,
    deviceId: owner.sessionId,
    picturedId: customer.id,
    avatarId: (await getOwnUser(customer)).avatar.split("/").at(-1),
  };
}

const everyone = (answer) => answers(answer, { guest: answer });

/** Those whom `who` lets through get this answer instead. */
const reaching = (who, answer) =>
  Object.fromEntries(Object.entries(who).map(([name, usual]) => [name, usual === ok ? answer : usual]));

const password = "a long enough password";
const guess = { token: "guess", password };
const wrongCredentials = { email: "a@example.com", password: "wrong" };
const newcomer = { firstName: "X", email: "x@example.com", consent: "on" };
const wrongCode = { code: "000000" };

const signIn = { signIn: [{ ...answers(ok), guest: 404 }, wrongCredentials] };
const linkRequest = { request: [anyone, { email: "a@example.com" }] };

const avatarForms = (who) => ({ setAvatar: [reaching(who, 422), { file: ":file" }], removeAvatar: [who] });

const accountForms = (who) => ({
  region: [who, { language: "fr" }],
  changePassword: [who, { password }],
  renewRecoveryCodes: [reaching(who, 422), wrongCode],
  turnOffTwoFactor: [reaching(who, 422), wrongCode],
  unlinkGoogle: [who],
  signOutDevice: [{ ...reaching(who, 404), owner: who.owner }, { deviceId: ":deviceId" }],
  signOutOtherDevices: [who],
});

export const pages = {
  "/sign-in": guests,
  "/admin/sign-in": guests,
  "/sign-up": guests,
  "/confirmation-required": guests,
  "/login": guests,
  "/forgot-password": guests,
  "/token": anyone,
  "/reset-password": anyone,
  "/auth/set-password": anyone,
  "/auth/google": everyone(404),
  "/setup": anyone,
  "/sign-out": signedIn,
  "/unlock-session": signedIn,
  "/send-again": anyone,
  "/two-factor": answers(home),
  "/two-factor/set-up": signedIn,
  "/admin/profile": staff,
  "/app/account": portal,
  "/app/profile": portal,
};

export const forms = {
  "/sign-in": signIn,
  "/admin/sign-in": signIn,
  "/sign-up": { signUp: [anyone, newcomer] },
  "/confirmation-required": linkRequest,
  "/login": linkRequest,
  "/forgot-password": linkRequest,
  "/token": { enter: [everyone(409), guess] },
  "/reset-password": { reset: [everyone(409), guess] },
  "/auth/set-password": { setPassword: [everyone(409), guess] },
  "/setup": { setup: [everyone(409), { ...newcomer, ...guess }] },
  "/sign-out": { signOut: [answers(401)] },
  "/unlock-session": { unlock: [answers(422), wrongCredentials], lock: [staff] },
  "/send-again": { handBack: [anyone] },
  "/two-factor": { giveCode: [answers(422), wrongCode] },
  "/two-factor/set-up": { begin: [signedIn], finish: [answers(422), wrongCode] },
  "/admin/profile": {
    rename: [staff, { firstName: "X" }],
    createApiToken: [staff, { name: "Backups" }],
    revokeApiToken: [{ ...reaching(staff, 404), owner: ok }, { tokenId: ":tokenId" }],
    ...avatarForms(staff),
    ...accountForms(staff),
  },
  "/app/account": accountForms(portal),
  "/app/profile": {
    update: [portal, { city: "Cali" }],
    chooseMarketing: [portal, { marketing: "email" }],
    ...avatarForms(portal),
  },
};

export const calls = {
  "POST /api/auth/sign-in": [everyone(404), wrongCredentials],
  "POST /api/auth/sign-in-with-token": [answers(401), { accessToken: "forged" }],
  "POST /api/auth/sign-up": [anyone, newcomer],
  "POST /api/auth/forgot-password": linkRequest.request,
  "POST /api/auth/reset-password": [everyone(409), guess],
  "POST /api/auth/lock-session": [staff],
  "POST /api/auth/unlock-session": [everyone(404), wrongCredentials],
  "POST /api/auth/activity": [signedIn],
  "GET /api/auth/captcha": [anyone],
  "GET /api/auth/check": [anyone],
  "POST /api/auth/sign-out": [signedIn],
  "GET /api/auth/socket-token": [signedIn],
  "GET /api/common/user": [signedIn],
  "PATCH /api/common/user": [signedIn, { status: "busy" }],
  "GET /api/v1/users/:picturedId/avatar/:avatarId": [{ ...itsPeople, clerk: ok }],
};
