import { eq } from "drizzle-orm";
import { beforeEach, expect, test } from "vitest";
import { contactShares, groupMembers } from "~db/schema/access";
import { contacts } from "~db/schema/contacts";
import { notifications } from "~db/schema/notifications";
import { users } from "~db/schema/users";
import { signUp } from "~/features/sign-up/sign-up.server";
import { enterByLink } from "~/features/users/links/enter.server";
import { mailedLink } from "../../../test/support/accounts";
import { clock } from "../../../test/support/clock";
import { aMember, anInquiry, aSource } from "../../../test/support/leads";
import { aGroup, anAdministrator, db, guest } from "../../../test/support/people";
import { drainPendingEvents } from "../../../test/support/worker";
import { listRoutes, retireSource, saveSource } from "./sources.server";

let groupId;

beforeEach(async () => {
  groupId = await aGroup();
});

test("arrivals at the same moment are dealt evenly among those who can take them", async () => {
  await aSource("contact_form", { groupId });
  const present = [
    await aMember(groupId),
    await aMember(groupId, { status: "busy" }),
    await aMember(groupId),
  ];
  for (const absent of [{ status: "away" }, { holding: ["customers:list"] }]) await aMember(groupId, absent);
  const [invited] = await db
    .insert(users)
    .values({ kind: "administrator", email: "new@example.com", firstName: "Eva", createdAt: clock.now() })
    .returning();
  await db.insert(groupMembers).values({ groupId, userId: invited.id });
  const { id: leaverId } = await aMember(groupId);
  await db.update(users).set({ deactivatedAt: clock.now() }).where(eq(users.id, leaverId));

  const arrivals = await Promise.all(
    Array.from({ length: 9 }, (_, index) => anInquiry({ message: `${index}` })),
  );
  expect(present.map(({ id }) => arrivals.filter(({ assignedTo }) => assignedTo === id).length)).toEqual([
    3, 3, 3,
  ]);
});

test.each([
  ["everybody is away", { status: "away" }, {}],
  ["the source does not rotate", {}, { rotates: false }],
])("an arrival only goes to the group when %s", async (_name, member, source) => {
  await aSource("contact_form", { groupId, ...source });
  await aMember(groupId, member);
  expect(await anInquiry()).toMatchObject({ groupId, assignedTo: null });
});

test("a sign-up is routed once it is confirmed, and its adviser is told once", async () => {
  const sourceId = await aSource("sign_up", { groupId });
  const adviser = await aMember(groupId);
  await signUp(await guest(), {
    firstName: "Ana",
    email: "ana@example.com",
    consent: true,
    utm_source: "meta",
  });
  await drainPendingEvents();
  expect(await db.select().from(contacts)).toMatchObject([
    { assignedTo: null, sourceId, utm: { source: "meta" } },
  ]);
  expect(await db.$count(contactShares)).toBe(0);

  await enterByLink(await guest(), await mailedLink());
  await drainPendingEvents();
  await drainPendingEvents();
  expect(await db.select().from(contacts)).toMatchObject([{ assignedTo: adviser.id }]);
  expect(await db.select().from(contactShares)).toMatchObject([{ groupId }]);
  expect(await db.select().from(notifications)).toMatchObject([{ userId: adviser.id, rule: "leadSignedUp" }]);
});

test("a firm's own source routes by its link until it is retired", async () => {
  const admin = await anAdministrator();
  const fallbackId = await aSource("contact_form");
  const adviser = await aMember(groupId);
  const { sourceId, code } = await saveSource(admin, { names: { es: "Feria 2026" }, groupId, rotates: true });
  expect((await listRoutes(admin))[1]).toMatchObject({
    link: expect.stringMatching(/source=feria_2026$/),
    inTurn: ["Ana"],
  });
  expect(await anInquiry({ source: code })).toMatchObject({ sourceId, assignedTo: adviser.id });

  await retireSource(admin, { sourceId, isRetired: true });
  expect(await anInquiry({ source: code, message: "Later" })).toMatchObject({
    sourceId: fallbackId,
    groupId: null,
  });
  await expect(retireSource(admin, { sourceId: fallbackId, isRetired: true })).rejects.toMatchObject({
    code: "leads.ownSource",
  });
});
