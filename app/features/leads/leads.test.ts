import { eq } from "drizzle-orm";
import { beforeEach, describe, expect, test } from "vitest";
import { contacts } from "~db/schema/contacts";
import { notifications } from "~db/schema/notifications";
import { assignContacts, tagContacts, untagContacts } from "~/features/contacts/change-many.server";
import { createContact } from "~/features/contacts/create-contact.server";
import { getContactProfile } from "~/features/contacts/get-contact.server";
import { updateContact } from "~/features/contacts/update-contact.server";
import { listTimeline } from "~/features/timeline/list-timeline.server";
import { deleteView, saveView, viewsOf } from "~/features/views/saved-views.server";
import { call } from "../../../test/support/http";
import { aQuestion } from "../../../test/support/modules";
import { anAdministrator, aStaffMember, db, portalUserOf } from "../../../test/support/people";
import { drainPendingEvents } from "../../../test/support/worker";
import { getLeadBoard } from "./get-board.server";
import { listContactsByAnswers } from "./list-by-answers.server";
import { listLeads } from "./list-leads.server";
import { convertLead, moveLead } from "./move-lead.server";
import { addStage, deleteStage } from "./stages.server";

let admin, adviser;

beforeEach(async () => {
  [admin, adviser] = [await anAdministrator(), await aStaffMember()];
});

const aLead = async (firstName, values = {}, owner = adviser) =>
  (await createContact(owner, { type: "lead", firstName, ...values })).id;
const aStage = async (name, kind = "open") => (await addStage(admin, { names: { en: name }, kind })).stageId;
const namesIn = async (input, list = listLeads) =>
  (await list(adviser, input)).content.map(({ name }) => name);
const totals = async () => (await getLeadBoard(adviser)).map(({ stage, total }) => [stage?.name, total]);
const latestOf = async (contactId) => (await listTimeline(adviser, { contactId })).entries[0];

describe("the board", () => {
  test("counts the leads that the reader sees, and shows the latest arrivals of each stage", async () => {
    await aStage("Lost", "lost");
    const [newId, calledId] = [await aStage("New"), await aStage("Called")];
    const oldest = await aLead("Oldest");
    for (let count = 0; count < 9; count++) await aLead(`Lead ${count}`);
    await aLead("Not theirs", {}, admin);
    await createContact(adviser, { firstName: "Customer" });
    for (const stageId of [calledId, newId]) await moveLead(adviser, { contactId: oldest, stageId });

    expect(await totals()).toEqual([
      ["New", 10],
      ["Called", 0],
      ["Lost", 0],
    ]);
    const [{ cards }] = await getLeadBoard(adviser);
    expect([cards.length, cards[0].name]).toEqual([8, "Oldest"]);
    expect(await namesIn({ stageId: newId })).toHaveLength(10);
  });

  test("loses a lead only with a reason, which goes when the lead comes back", async () => {
    const [openId, stageId, contactId] = [
      await aStage("New"),
      await aStage("Lost", "lost"),
      await aLead("Ana"),
    ];
    await expect(moveLead(adviser, { contactId, stageId, lostReason: " " })).rejects.toMatchObject({
      details: { fields: { lostReason: { code: "leads.reasonNeeded" } } },
    });
    await moveLead(adviser, { contactId, stageId, lostReason: "Too dear" });
    expect((await listLeads(adviser)).content).toMatchObject([
      { stage: { name: "Lost" }, lostReason: "Too dear" },
    ]);
    expect(await latestOf(contactId)).toMatchObject({
      sentence: "moved the lead to Lost",
      details: ["Too dear"],
    });

    await moveLead(adviser, { contactId, stageId: openId, lostReason: "Too dear" });
    expect((await listLeads(adviser)).content).toMatchObject([{ lostReason: null }]);
  });

  test("keeps every lead as stages are deleted, down to none", async () => {
    const [firstId, stageId, lastId] = [await aStage("A"), await aStage("B"), await aStage("C")];
    await moveLead(adviser, { contactId: await aLead("Ana"), stageId });
    await deleteStage(admin, { stageId, nextId: lastId });
    expect(await totals()).toEqual([
      ["A", 0],
      ["C", 1],
    ]);
    for (const each of [lastId, firstId]) await deleteStage(admin, { stageId: each });
    expect(await totals()).toEqual([[undefined, 1]]);
    expect(await namesIn({ stageId: "none" })).toEqual(["Ana"]);
  });
});

describe("the list", () => {
  test("pages by score, which only those who may read answers get", async () => {
    await aLead("Unscored");
    for (const score of [70.5, 0, 80])
      await db
        .update(contacts)
        .set({ score, verdict: "review" })
        .where(eq(contacts.id, await aLead(`${score}`)));
    const { next } = await listLeads(adviser, { sort: "score,desc", size: 2 });
    expect(await namesIn({ sort: "score,desc", after: next })).toEqual(["0", "Unscored"]);

    const clerk = await aStaffMember({ holding: ["customers:list", "customers:all"] });
    expect(JSON.stringify([await listLeads(clerk), await getLeadBoard(clerk)])).not.toContain("review");
    for (const input of [{ sort: "score" }, { verdict: "review" }])
      await expect(listLeads(clerk, input)).rejects.toMatchObject({ status: 403 });
  });

  test("filters by an answer, as the list of all contacts does", async () => {
    await aQuestion(admin, "town", "text", { contactField: "city" });
    await Promise.all([aLead("Ana", { city: "Cali" }), aLead("Luz", { city: "Pasto" })]);
    for (const list of [listLeads, listContactsByAnswers])
      expect(await namesIn({ question: "town", answer: "cali" }, list)).toEqual(["Ana"]);
  });
});

test.each([
  ["the button", (contactId) => convertLead(adviser, { contactId })],
  ["the edit form", (contactId) => updateContact(adviser, { contactId, type: "customer" })],
])("converting by %s keeps the history and the login", async (_name, convert) => {
  const contactId = await aLead("Ana");
  const person = await portalUserOf(adviser, contactId);
  await moveLead(adviser, { contactId, stageId: await aStage("Lost", "lost"), lostReason: "Silent" });
  const before = (await listTimeline(adviser, { contactId })).entries;
  await Promise.all([convert(contactId), convert(contactId)]);

  expect((await listTimeline(adviser, { contactId })).entries).toMatchObject([
    { sentence: "converted the lead to a customer" },
    ...before,
  ]);
  expect((await getContactProfile(adviser, { contactId })).pipeline).toMatchObject({
    stage: null,
    lostReason: null,
    convertedAt: expect.any(String),
  });
  expect((await call(person, "GET", "/api/common/user")).json).toMatchObject({
    id: person.id,
    type: "CUSTOMER",
  });
});

describe("changing many", () => {
  test("assigns and tags each as if it were alone", async () => {
    const colleague = await aStaffMember();
    const contactIds = [await aLead("Ana", { tags: ["old", "kept"] }), await aLead("Luz")];
    await tagContacts(adviser, { contactIds, tags: "Fair, urgent" });
    await untagContacts(adviser, { contactIds, tags: "old" });
    expect((await listLeads(adviser, { sort: "name" })).content.map(({ tags }) => tags)).toEqual([
      ["fair", "kept", "urgent"],
      ["fair", "urgent"],
    ]);
    expect((await latestOf(contactIds[1])).details).toEqual(["Tags: (empty) → fair, urgent"]);

    await assignContacts(adviser, { contactIds, assignedTo: colleague.id });
    await drainPendingEvents();
    expect(await namesIn({})).toEqual([]);
    expect(await db.$count(notifications, eq(notifications.userId, colleague.id))).toBe(2);
  });

  test("changes none if one is refused, or if nobody was chosen", async () => {
    const contactIds = [await aLead("Ana"), await aLead("Hidden", {}, admin)];
    await expect(tagContacts(adviser, { contactIds, tags: "fair" })).rejects.toMatchObject({ status: 404 });
    await expect(assignContacts(admin, { contactIds, assignedTo: "" })).rejects.toMatchObject({
      status: 422,
    });
    await expect(tagContacts(admin, { tags: "fair" })).rejects.toMatchObject({
      details: { fields: { contactIds: { code: "contacts.noneTicked" } } },
    });
    expect((await listLeads(adviser)).content).toMatchObject([{ tags: [] }]);
  });
});

test("a saved view keeps filters but no page, is private until shared, and is replaced by its name", async () => {
  const colleague = await aStaffMember();
  const view = { list: "leads", name: "Fair", query: "?tag=fair&page=3&after=x&q=&sort=name" };
  await saveView(adviser, view);
  const [{ id: viewId, query }] = await viewsOf("leads")(adviser);
  expect(query).toBe("sort=name&tag=fair");
  expect([await viewsOf("leads")(colleague), await viewsOf("customers")(adviser)]).toEqual([[], []]);
  await expect(deleteView(admin, { viewId })).rejects.toMatchObject({ status: 404 });

  await saveView(adviser, { ...view, isShared: true });
  expect(await viewsOf("leads")(colleague)).toMatchObject([{ id: viewId, canDelete: false }]);
  await deleteView(admin, { viewId });
  expect(await viewsOf("leads")(adviser)).toEqual([]);
});
