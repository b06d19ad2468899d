import { eq } from "drizzle-orm";
import { beforeEach, describe, expect, test } from "vitest";
import { contacts } from "~db/schema/contacts";
import { leadStages } from "~db/schema/leads";
import { proceedings } from "~db/schema/proceedings";
import { tasks } from "~db/schema/tasks";
import { users } from "~db/schema/users";
import { authorities } from "~/access/authorities";
import { tagContacts } from "~/features/contacts/change-many.server";
import { createContact } from "~/features/contacts/create-contact.server";
import { getContact } from "~/features/contacts/get-contact.server";
import { saveStep } from "~/features/rating/steps.server";
import { listTimeline } from "~/features/timeline/list-timeline.server";
import { getRuntime } from "~/platform/runtime.server";
import { aCase, aDocumentType, checklistOf } from "../../../../test/support/cases";
import { aLead, aQuestion, aStep } from "../../../../test/support/forms";
import { toldOf } from "../../../../test/support/meetings";
import { anAdministrator, aStaffMember, db } from "../../../../test/support/people";
import { importSheet } from "../../../../test/support/spreadsheets";
import { drainPendingEvents } from "../../../../test/support/worker";
import { aWorkflow, edit, historyOf, on, settle } from "../../../../test/support/workflows";
import { switchOff, switchOn } from "../switch-workflow.server";
import { advanceRuns } from "./advance.server";
import { retryRun, stopRun } from "./by-hand.server";
import { listRuns } from "./history.server";

let admin;
beforeEach(async () => void (admin = await anAdministrator()));

const tag = (name) => ({ kind: "tag", tag: name });
const wait = (amount) => ({ kind: "wait", amount, unit: "days" });
const task = (text) => ({ kind: "task", person: "adviser", text, days: 1, priority: "normal" });
const aContact = async (fields = {}, user = admin) =>
  (await createContact(user, { firstName: "Lucía", ...fields })).id;
const tagsOf = async (contactId) => (await getContact(admin, { contactId })).tags.toSorted();
const firstRun = async (workflow) => ({
  ...workflow,
  runId: (await listRuns(admin, workflow)).content[0].id,
});

describe("no loop", () => {
  test("a workflow on “contact updated” that updates the contact runs once", async () => {
    const contactId = await aContact();
    const workflow = await aWorkflow(admin, on("contact.updated"), [tag("seen")]);
    await tagContacts(admin, { contactIds: [contactId], tags: ["vip"] });
    await settle();

    expect(await historyOf(admin, workflow)).toEqual([
      ["done", "Done.", expect.stringMatching(/runs only once/)],
    ]);
    expect(await tagsOf(contactId)).toEqual(["seen", "vip"]);
  });

  test("two that set each other off run once each, and again for a new cause", async () => {
    const contactId = await aContact();
    const first = await aWorkflow(admin, on("contact.updated"), [task("Look")]);
    const second = await aWorkflow(admin, on("task.created"), [wait(1), tag("busy")]);
    await tagContacts(admin, { contactIds: [contactId], tags: ["vip"] });
    await settle();
    await settle(2);
    await settle(2);
    expect([(await historyOf(admin, first)).length, (await historyOf(admin, second)).length]).toEqual([1, 1]);

    await tagContacts(admin, { contactIds: [contactId], tags: ["urgent"] });
    await settle();
    expect(await db.$count(tasks)).toBe(2);
  });

  test("an import, and what happened before it was switched on, set nothing off", async () => {
    await aContact();
    const workflow = await aWorkflow(admin, on("contact.created"), [tag("new")]);
    await importSheet(admin, ["Nombre,Celular", "Pía,3105550142"]);
    await settle();
    expect(await historyOf(admin, workflow)).toEqual([]);
  });
});

describe("a run", () => {
  test("says which condition kept it from acting, and checks again after a wait", async () => {
    const workflow = await aWorkflow(
      admin,
      on("contact.created"),
      [wait(2), tag("late")],
      [
        ["type", "is", "lead"],
        ["tag", "isNot", "VIP"],
      ],
    );
    await aContact({ type: "customer" });
    const [promoted, plain] = [await aContact({ type: "lead" }), await aContact({ type: "lead" })];
    await settle();
    await tagContacts(admin, { contactIds: [promoted], tags: ["vip"] });
    await settle(1);
    expect(await tagsOf(plain)).toEqual([]);
    await settle(1);

    expect(await historyOf(admin, workflow)).toEqual([
      ["skipped", "Condition not met: the contact is a lead."],
      ["stopped", "The wait began.", "Condition not met: they do not have the tag “VIP”."],
      ["done", "The wait began.", "Done."],
    ]);
  });

  test("acts once, however many workers take it at the same time", async () => {
    await aWorkflow(admin, on("contact.created"), [task("One"), task("Two")]);
    for (let count = 0; count < 5; count++) await aContact();
    await drainPendingEvents();
    await Promise.all([1, 2, 3].map(() => advanceRuns.run(getRuntime())));
    expect(await db.$count(tasks)).toBe(10);
  });

  test("is held while its workflow is off, and can be stopped", async () => {
    const workflow = await aWorkflow(admin, on("contact.created"), [wait(1), tag("late")]);
    const [kept, stopped] = [await aContact(), await aContact()];
    await settle();
    await stopRun(admin, await firstRun(workflow));
    await switchOff(admin, workflow);
    await settle(2);
    expect(await tagsOf(kept)).toEqual([]);

    await edit(switchOn, admin, workflow);
    await settle();
    expect([await tagsOf(kept), await tagsOf(stopped)]).toEqual([["late"], []]);
  });

  test("reaches only the contacts that its owner sees, and shows only those that the reader sees", async () => {
    const owner = await aStaffMember({ holding: authorities.filter((each) => each !== "customers:all") });
    const workflow = await aWorkflow(owner, on("contact.created"), [tag("mine")]);
    const [hidden, own] = [await aContact(), await aContact({}, owner)];
    await settle();

    expect([await tagsOf(hidden), await tagsOf(own)]).toEqual([[], ["mine"]]);
    expect(await historyOf(owner, workflow)).toEqual([["done", "Done."]]);
    expect((await historyOf(admin, workflow))[0]).toEqual(["skipped", expect.stringMatching(/does not see/)]);
  });

  test("fails when its owner has left, tells once, and is retried under the next owner", async () => {
    const leaver = await anAdministrator();
    const workflow = await aWorkflow(leaver, on("contact.created"), [tag("new")]);
    await db.update(users).set({ deactivatedAt: admin.now() }).where(eq(users.id, leaver.id));
    await aContact();
    const contactId = await aContact();
    await settle();
    expect(await toldOf(admin, "workflowFailed")).toHaveLength(1);

    await switchOff(admin, workflow);
    await edit(switchOn, admin, workflow);
    await retryRun(admin, await firstRun(workflow));
    await settle();
    expect(await tagsOf(contactId)).toEqual(["new"]);
  });
});

describe("its actions", () => {
  test("assign, notify and create a task, under the workflow's name", async () => {
    const adviser = await aStaffMember();
    const notice = { kind: "notify", person: "adviser", text: "{{customer.firstName}} is new" };
    await aWorkflow(admin, on("contact.created"), [
      { kind: "assign", userId: adviser.id },
      notice,
      task("Call {{customer.name}}"),
    ]);
    const contactId = await aContact({ firstName: "{{link}}" });
    await settle();

    expect(await db.select().from(tasks)).toMatchObject([{ title: "Call {{link}}", assignedTo: adviser.id }]);
    expect(JSON.stringify(await toldOf(adviser, "workflowSaid"))).toContain("{{link}} is new");
    expect((await listTimeline(admin, { contactId })).entries[0].author).toBe("The workflow “Routine”");
  });

  test("open a proceeding and request a document, neither of them twice", async () => {
    const { templateId } = await aCase();
    const typeId = await aDocumentType(admin, { names: { en: "Photo" } });
    const twice = [
      { kind: "proceeding", templateId },
      { kind: "document", typeId },
    ];
    const workflow = await aWorkflow(admin, on("contact.created"), [...twice, ...twice]);
    const contactId = await aContact();
    await settle();

    expect(await historyOf(admin, workflow)).toEqual([
      ["done", "Done.", "Done.", "It was so already.", "It was so already."],
    ]);
    const [{ id }] = await db.select().from(proceedings).where(eq(proceedings.contactId, contactId));
    expect(await checklistOf(admin, id)).toContain("Lucía: Photo, requested");
  });

  test("move a lead by one of their answers", async () => {
    const { contactId, lead } = await aLead();
    const questionId = await aQuestion(admin, "years", "number");
    const groupId = await aStep(admin, ["years"]);
    const [{ id: stageId }] = await db
      .insert(leadStages)
      .values({ names: { en: "Qualified" }, kind: "open", position: 1 })
      .returning();
    const workflow = await aWorkflow(
      admin,
      on("answers.stepSaved"),
      [{ kind: "stage", stageId }],
      [[questionId, "atLeast", "3"]],
    );
    for (const years of ["2", "4"]) {
      await saveStep(lead, { groupId, answers: { years } });
      await settle();
    }

    expect(await historyOf(admin, workflow)).toEqual([
      ["skipped", "Condition not met: the answer to “years” is at least 3."],
      ["done", "Done."],
    ]);
    expect(await db.select().from(contacts).where(eq(contacts.id, contactId))).toMatchObject([{ stageId }]);
  });
});
