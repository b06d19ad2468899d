import { expect, test } from "vitest";
import { startSession } from "~/features/users/sessions.server";
import { aCase } from "../../../test/support/cases";
import { call } from "../../../test/support/http";
import { db } from "../../../test/support/people";
import { dismissWelcome, getWelcome } from "./welcome.server";

test("a first visit is welcomed until the dialog is closed, whoever else has visited", async () => {
  await aCase();
  const { customer } = await aCase();
  expect(await getWelcome(customer)).toEqual({ videoId: null });
  const withVideo = { ...customer, firm: { ...customer.firm, welcomeVideoId: "abcdefghijk" } };
  expect(await getWelcome(withVideo)).toEqual({ videoId: "abcdefghijk" });

  await dismissWelcome(customer);
  expect(await getWelcome(customer)).toBeNull();
});

test("a second sign-in is a second visit, and is not welcomed", async () => {
  const { customer, adviser, contactId } = await aCase();
  const session = await db.transaction((tx) => startSession(tx, customer, customer.id));
  expect(await getWelcome({ ...customer, sessionId: session.id })).toBeNull();

  const { json } = await call(adviser, "GET", `/api/v1/contacts/${contactId}/visitors`);
  expect(json).toMatchObject([{ contactId }, { contactId }]);
});
