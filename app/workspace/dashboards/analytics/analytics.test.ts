import { eq } from "drizzle-orm";
import { expect, test } from "vitest";
import { contacts } from "~db/schema/contacts";
import { firm } from "~db/schema/firm";
import { pageViews } from "~db/schema/page-views";
import { createContact } from "~/features/contacts/create-contact.server";
import { prunePageViews } from "~/features/page-views/count-view.server";
import { getRuntime } from "~/platform/runtime.server";
import { notePageView } from "~/wiring/page-views.server";
import { aCase } from "../../../../test/support/cases";
import { clock } from "../../../../test/support/clock";
import { dashboard, expectListsToAgree, figuresIn, valuesOf } from "../../../../test/support/dashboards";
import { cookieOf, site } from "../../../../test/support/http";
import { anAcceptedContract } from "../../../../test/support/money";
import { anAdministrator, aStaffMember, db } from "../../../../test/support/people";

const phone =
  "Mozilla/5.0 (Linux; Android 13) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/120.0 Mobile Safari/537.36";

async function open(user, path, headers = {}, status = 200) {
  const sent = {
    "User-Agent": phone,
    "x-tramite-client-address": "192.0.2.7",
    ...(await cookieOf(user)),
    ...headers,
  };
  await notePageView(new Request(site + path, { headers: sent }), status, {});
}

const counted = async () => await db.select().from(pageViews).orderBy(pageViews.day, pageViews.page);

test("a visitor is a key that changes each day, and a page is its section", async () => {
  const { customer, contactId } = await aCase();
  await open(null, "/home?utm_source=secret");
  await open(null, "/home");
  await open(customer, `/app/contracts/${contactId}`);
  clock.advanceDays(1);
  await open(null, "/home");

  const rows = await counted();
  expect(rows).toMatchObject([
    { page: "/app/contracts", contactId, views: 1, isReturning: false },
    { page: "/home", contactId: null, views: 2, isReturning: null },
    { page: "/home", views: 1 },
  ]);
  expect(rows[1].visitorKey).not.toBe(rows[2].visitorKey);
});

test("robots, staff, prefetches, failures and refreshes are not counted, and a followed link is", async () => {
  const { adviser, customer } = await aCase();
  for (const agent of ["Mozilla/5.0 (compatible; Googlebot/2.1)", "curl/8.5", "WhatsApp/2.23", ""])
    await open(null, "/home", { "User-Agent": agent });
  await open(adviser, "/home");
  await open(null, "/home", { "Sec-Purpose": "prefetch;prerender" });
  await open(null, "/token?token=secret");
  await open(customer, "/app/contracts/none", {}, 404);
  await open(customer, "/app/chat?_data=routes/app/chat", { Referer: `${site}/app/chat` });
  await open(customer, "/app/chat?_data=root", { Referer: `${site}/app` });
  expect(await counted()).toEqual([]);

  await open(customer, "/app/chat?_data=routes/app/chat", { Referer: `${site}/app` });
  expect(await counted()).toMatchObject([{ page: "/app/chat", views: 1 }]);
});

test("counting stops with the switch, and old rows go even then", async () => {
  await open(null, "/home");
  clock.advanceDays(100);
  await open(null, "/sign-up");
  await db.update(firm).set({ appsOff: ["analytics"] });
  await open(null, "/contact-form");
  clock.advanceDays(81);
  await prunePageViews.run(getRuntime(), {});
  expect(await counted()).toMatchObject([{ page: "/sign-up" }]);
});

test("an empty installation has every key and nothing but zeros", async () => {
  const analytics = await dashboard(await anAdministrator(), "analytics");
  for (const key of [
    "visitors",
    "conversions",
    "impressions",
    "visits",
    "visitorsVsPageViews",
    "newVsReturning",
  ])
    expect(analytics[key].rows, key).toHaveLength(8);
  expect(analytics).toMatchObject({ gender: { rows: [] }, age: { rows: [] }, language: { rows: [] } });
  expect(figuresIn(analytics).filter(({ value }) => value !== 0)).toEqual([]);
});

async function twoDaysOfVisits() {
  const deal = await anAcceptedContract();
  const { adviser, customer, contactId } = deal;
  await createContact(adviser, { firstName: "Mateo", type: "lead" });
  await db
    .update(contacts)
    .set({ gender: "female", birthDate: "1991-03-12" })
    .where(eq(contacts.id, contactId));
  for (const path of ["/home", "/home", "/contact-form"]) await open(null, path, { "Accept-Language": "fr" });
  await open(customer, "/app");
  clock.advanceDays(1);
  for (const path of ["/app", "/app/chat"]) await open(customer, path);
  return deal;
}

test("it adds up visits and the funnel, and each figure equals its list", async () => {
  const { admin } = await twoDaysOfVisits();
  const analytics = await dashboard(admin, "analytics?days=32");
  expect(valuesOf(analytics.visitorsVsPageViews)).toEqual({ "2026-03-11": [3, 6] });
  expect(valuesOf(analytics.newVsReturning)).toEqual({ "2026-03-11": [1, 1] });
  expect(valuesOf(analytics.gender)).toEqual({ female: [2] });
  expect(valuesOf(analytics.age)).toEqual({ under35: [2] });
  expect(valuesOf(analytics.language).fr).toEqual([1]);
  expect(valuesOf(analytics.funnel)).toEqual({
    publicVisitors: [1],
    newContacts: [2],
    offered: [1],
    signed: [1],
  });
  expect(analytics.conversions.total.value).toBe(1);
  await expectListsToAgree(admin, analytics);
});

test("an adviser sees the visits of their own contacts, and no stranger's", async () => {
  const { adviser } = await twoDaysOfVisits();
  const own = await dashboard(adviser, "analytics");
  expect(valuesOf(own.pages)).toEqual({ "/app": [2], "/app/chat": [1] });
  expect(own.funnel.rows.map(({ facet }) => facet)).not.toContain("publicVisitors");

  const colleagues = await dashboard(await aStaffMember(), "analytics");
  expect(figuresIn(colleagues).filter(({ value }) => value !== 0)).toEqual([]);
  expect(figuresIn(await dashboard(await aStaffMember({ holding: [] }), "analytics"))).toEqual([]);
});
