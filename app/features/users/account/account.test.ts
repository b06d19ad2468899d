import sharp from "sharp";
import { describe, expect, test } from "vitest";
import { files } from "~db/schema/files";
import { getContact } from "~/features/contacts/get-contact.server";
import { updateOwnDetails } from "~/features/profile/own-details.server";
import * as profilePage from "~/routes/admin/profile";
import { anAccount, credentials, signInByCall, signInByPage, whoIs } from "../../../../test/support/accounts";
import { aCase, anUpload } from "../../../../test/support/cases";
import { clock } from "../../../../test/support/clock";
import { call } from "../../../../test/support/http";
import { aStaffMember, db } from "../../../../test/support/people";
import { makePhoto } from "../../../../test/support/specimens";
import { connectStomp, eventually, serveRealtime } from "../../../../test/support/stomp";
import { getOwnUser } from "../profile.server";
import { createApiToken, listApiTokens, revokeApiToken } from "./api-tokens.server";
import { removeAvatar, setAvatar } from "./avatar.server";
import { changePassword } from "./change-password.server";
import { listDevices, signOutDevice } from "./devices.server";

const { email } = credentials;
const gone = "input.unauthenticated";

test("changing a password takes the current one, and signs out other devices but no API token", async () => {
  const user = await anAccount();
  const [browser, apiToken] = [await signInByPage(), await createApiToken(user, { name: "Reports" })];
  const password = "una contraseña nueva y larga";
  for (const currentPassword of [undefined, "wrong"]) {
    await expect(changePassword(user, { currentPassword, password })).rejects.toMatchObject({ status: 422 });
  }

  await changePassword(user, { currentPassword: credentials.password, password });
  expect(await Promise.all([user, browser, apiToken].map(whoIs))).toEqual([email, gone, email]);
  expect((await signInByCall({ password })).status).toBe(200);
});

test("devices are named, and only one's own can be signed out", async () => {
  const user = await anAccount();
  const android =
    "Mozilla/5.0 (Linux; Android 10; K) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/131.0.0.0 Mobile Safari/537.36";
  const { json } = await call(null, "POST", "/api/auth/sign-in", credentials, { "User-Agent": android });
  const [own, other] = await listDevices(user);
  expect([own.isThisOne, other.name]).toEqual([true, "Chrome · Android"]);

  await expect(signOutDevice(await aStaffMember(), { deviceId: other.id })).rejects.toMatchObject({
    status: 404,
  });
  await signOutDevice(user, { deviceId: other.id });
  expect(await whoIs({ token: json.accessToken })).toBe(gone);
});

describe("an API token", () => {
  test("makes calls and opens sockets until it is revoked, and shows when it was used", async () => {
    const user = await anAccount();
    const apiToken = await createApiToken(user, { name: "Reports" });
    expect(await listApiTokens(user)).toMatchObject([{ name: "Reports", lastUsedAt: null, expiresAt: null }]);
    clock.advanceDays(5);
    expect(await whoIs(apiToken)).toBe(email);
    const socket = await connectStomp(await serveRealtime(), apiToken);

    const [{ id: tokenId, lastUsedAt }] = await listApiTokens(user);
    expect([socket.isClosed, lastUsedAt]).toEqual([false, expect.stringMatching(/^2026-03-15/)]);
    await revokeApiToken(user, { tokenId });
    await eventually(() => expect(socket.isClosed).toBe(true));
    expect(await whoIs(apiToken)).toBe(gone);
  });

  test("expires, and cannot make itself a successor", async () => {
    const apiToken = await createApiToken(await anAccount(), { name: "Reports", days: 30 });
    const request = new Request("http://127.0.0.1:3000/admin/profile", {
      method: "POST",
      body: new URLSearchParams({ intent: "createApiToken", name: "Heir" }),
      headers: { Authorization: `Bearer ${apiToken.token}`, Origin: "http://127.0.0.1:3000" },
    });
    expect((await profilePage.action({ request, params: {}, context: {} })).status).toBe(403);
    expect(
      (await call(null, "POST", "/api/auth/sign-in-with-token", { accessToken: apiToken.token })).status,
    ).toBe(401);
    clock.advanceDays(31);
    expect(await whoIs(apiToken)).toBe(gone);
  });
});

test("a customer's picture is small, bare of metadata, and seen only by those who see the contact", async () => {
  const { customer, adviser } = await aCase();
  await expect(setAvatar(customer, { file: await anUpload() })).rejects.toMatchObject({
    details: { fields: { file: { code: "input.notAPicture" } } },
  });
  for (const name of ["one.jpg", "two.jpg"])
    await setAvatar(customer, { file: await anUpload(name, await makePhoto()) });

  const { avatar } = await getOwnUser(customer);
  const { width, height, exif } = await sharp((await call(adviser, "GET", avatar)).bytes).metadata();
  expect([width, height, exif, await db.$count(files)]).toEqual([192, 192, undefined, 1]);
  expect((await call(await aStaffMember(), "GET", avatar)).status).toBe(404);

  await removeAvatar(customer);
  expect([(await getOwnUser(customer)).avatar, await db.$count(files)]).toEqual([null, 0]);
});

test("PATCH user takes back the user that it gave, and changes only what is one's own to change", async () => {
  const user = await aStaffMember({ lastName: "Ruiz" });
  const { json: before } = await call(user, "GET", "/api/common/user");
  const patch = (changes) => call(user, "PATCH", "/api/common/user", { user: { ...before, ...changes } });

  expect((await patch({ status: "busy", type: "ADMINISTRATOR", email })).json).toEqual({
    ...before,
    status: "busy",
  });
  expect((await patch({ name: "Ana María" })).json.name).toBe("Ana María");
  expect(Object.keys((await patch({ status: "asleep", timeZone: "Mars" })).json.fields)).toEqual([
    "timeZone",
    "status",
  ]);
});

test("what a customer corrects is their contact's, and they cannot touch the rest", async () => {
  const { customer, adviser, contactId } = await aCase();
  await updateOwnDetails(customer, { firstName: "Lucy", phone: "324 555 0142", type: "lead", tags: "vip" });
  expect(await getContact(adviser, { contactId })).toMatchObject({
    name: "Lucy Gómez",
    phone: "+573245550142",
    tags: [],
  });
  expect(await getOwnUser(customer)).toMatchObject({ name: "Lucy Gómez", type: "CUSTOMER" });
});
