import { describe, expect, test } from "vitest";
import { archiveContact } from "~/features/contacts/archive-contact.server";
import { assignContact } from "~/features/contacts/change-access.server";
import { createContact } from "~/features/contacts/create-contact.server";
import { deactivateUser } from "~/features/lifecycle/hand-over.server";
import { listTimeline } from "~/features/timeline/list-timeline.server";
import { getRuntime } from "~/platform/runtime.server";
import { search } from "~/wiring/search.server";
import { aCase } from "../../../test/support/cases";
import { clock } from "../../../test/support/clock";
import { call } from "../../../test/support/http";
import { refusedAt, toldOf } from "../../../test/support/meetings";
import { aGroup, anAdministrator, aStaffMember } from "../../../test/support/people";
import { drainPendingEvents } from "../../../test/support/worker";
import { completeTask, deleteTask, reopenTask } from "./finish-task.server";
import { countTasks, getTask, listTasks } from "./list-tasks.server";
import { remindOfTasks } from "./remind.server";
import { createTask, updateTask } from "./save-task.server";

const titlesOf = async (user, filters = {}) =>
  (await listTasks(user, filters)).content.map(({ title }) => title);

async function remindAt(instant) {
  clock.set(instant);
  await remindOfTasks.run(getRuntime());
}

describe("the list", () => {
  test("puts the soonest and most urgent first, and pages without losing one that has no day", async () => {
    const ana = await aStaffMember();
    await createTask(ana, { title: "someday", priority: "urgent" });
    await createTask(ana, { title: "friday", dueOn: "13/03/2026" });
    await createTask(ana, { title: "urgent friday", dueOn: "13/03/2026", priority: "urgent" });
    await createTask(ana, { title: "late", dueOn: "09/03/2026", priority: "low" });
    await createTask(ana, { title: "whenever" });

    const first = await listTasks(ana, { size: 4 });
    expect(first.content.map(({ title }) => title)).toEqual(["late", "urgent friday", "friday", "someday"]);
    expect(await titlesOf(ana, { size: 4, after: first.next })).toEqual(["whenever"]);
  });

  test("tells mine from the team's, and is late only once the firm's day is over", async () => {
    const [ana, sara] = [await aStaffMember(), await aStaffMember()];
    await createTask(ana, { title: "Ana's", dueOn: "2026-03-10" });
    await createTask(ana, { title: "Sara's", assignedTo: sara.id });
    await completeTask(ana, { taskId: (await createTask(ana, { title: "Done", dueOn: "2026-03-01" })).id });

    clock.set("2026-03-11T04:59:00Z");
    expect((await countTasks(ana)).counts).toEqual({ mine: 1, team: 2, late: 0 });
    clock.set("2026-03-11T05:00:00Z");
    expect(await titlesOf(sara, { show: "late" })).toEqual(["Ana's"]);
    expect(await titlesOf(sara)).toEqual(["Sara's"]);
    expect(await titlesOf(sara, { show: "done" })).toEqual(["Done"]);
  });

  test("and the search bar find a task by its words or its contact, for those who see that contact", async () => {
    const { adviser, contactId } = await aCase();
    const stranger = await aStaffMember();
    await createTask(adviser, { title: "Pedir la traducción (100%)", contactId });
    const hitsOf = async (user, query) => (await search(user, { query })).tasks.map(({ detail }) => detail);

    expect(await hitsOf(adviser, "TRADUCCION ped")).toEqual(["Lucía Gómez"]);
    expect(await hitsOf(adviser, "gomez")).toEqual(["Lucía Gómez"]);
    for (const query of ["duccion", "%", "_"]) expect(await hitsOf(adviser, query)).toEqual([]);
    expect(await hitsOf(stranger, "traduccion")).toEqual([]);
    expect((await countTasks(stranger)).counts.team).toBe(0);
  });
});

describe("saving", () => {
  test("counts business days, and refuses a count beside a new day", async () => {
    const ana = await aStaffMember();
    const { id: taskId, dueOn } = await createTask(ana, { title: "Reply", businessDays: "9" });
    expect(dueOn).toBe("2026-03-24");
    expect((await updateTask(ana, { taskId, dueOn, businessDays: "1" })).dueOn).toBe("2026-03-11");
    await expect(updateTask(ana, { taskId, dueOn: "01/05/2026", businessDays: "1" })).rejects.toMatchObject(
      refusedAt("businessDays", "tasks.dayOrCount"),
    );
    const neverOpen = { ...ana, firm: { ...ana.firm, businessHours: [] } };
    await expect(updateTask(neverOpen, { taskId, businessDays: 1 })).rejects.toMatchObject(
      refusedAt("businessDays", "tasks.noBusinessDays"),
    );
  });

  test("takes the proceeding and the contact from a step, and keeps what a change leaves out", async () => {
    const { adviser, contactId, proceedingId, stepId } = await aCase();
    const task = await createTask(adviser, { title: "Check", stepId, notes: "Twice", dueOn: "2026-04-01" });
    expect(task).toMatchObject({ contact: { id: contactId }, proceeding: { id: proceedingId } });

    const patch = async (body) => (await call(adviser, "PATCH", `/api/v1/admin/tasks/${task.id}`, body)).json;
    expect(await patch({ priority: "high" })).toEqual({ ...task, priority: "high" });
    expect(await patch({ stepId: null })).toMatchObject({ step: null, proceeding: { id: proceedingId } });
    expect(await patch({ proceedingId: null, dueOn: "" })).toMatchObject({ proceeding: null, dueOn: null });
    expect((await patch({ contactId: null })).fields.contactId).toMatch(/stays with its contact/);

    const other = await createContact(adviser, { firstName: "Mateo" });
    await expect(createTask(adviser, { title: "Mixed", contactId: other.id, stepId })).rejects.toMatchObject(
      refusedAt("proceedingId", "tasks.proceedingOfAnother"),
    );
  });

  test("gives a task only to someone who can open it, and tells them", async () => {
    const { adviser, contactId } = await aCase();
    const shareWith = await aGroup();
    const sara = await aStaffMember({ inGroup: shareWith });
    const clerk = await aStaffMember({ holding: [] });
    const task = { title: "Call", contactId };

    await expect(createTask(adviser, { ...task, assignedTo: clerk.id })).rejects.toMatchObject(
      refusedAt("assignedTo", "tasks.cannotSeeTasks"),
    );
    const { id: taskId } = await createTask(adviser, { title: "Call", assignedTo: sara.id });
    expect(await toldOf(sara, "taskAssigned")).toEqual(["Call"]);
    await expect(updateTask(adviser, { taskId, contactId })).rejects.toMatchObject(
      refusedAt("shareWith", "team.chooseGroup"),
    );
    await updateTask(adviser, { taskId, contactId, shareWith });
    expect((await getTask(sara, { taskId })).contact.id).toBe(contactId);
  });

  test("writes each real change to the timeline once", async () => {
    const { adviser, contactId } = await aCase();
    const { id: taskId } = await createTask(adviser, { title: "Call", contactId });
    await updateTask(adviser, { taskId, title: "Call" });
    await Promise.all([completeTask(adviser, { taskId }), completeTask(adviser, { taskId })]);
    await reopenTask(adviser, { taskId });
    const { entries } = await listTimeline(adviser, { contactId });
    expect(entries.slice(0, 3).map(({ sentence }) => sentence)).toEqual([
      "reopened the task “Call”",
      "completed the task “Call”",
      "created the task “Call”",
    ]);
    await deleteTask(adviser, { taskId });
    await expect(getTask(adviser, { taskId })).rejects.toMatchObject({ status: 404 });
  });
});

describe("a reminder", () => {
  test("goes once, at its minute on the clock of whoever set it, and again if it is put off", async () => {
    const ana = await aStaffMember({ timeZone: "America/Toronto" });
    const { id: taskId } = await createTask(ana, {
      title: "Call",
      remindOn: "11/03/2026",
      remindTime: "9:30",
    });

    await remindAt("2026-03-11T13:29:00Z");
    expect(await toldOf(ana, "taskDue")).toEqual([]);
    await Promise.all([remindAt("2026-03-11T13:30:00Z"), remindAt("2026-03-11T13:30:00Z")]);
    await updateTask(ana, { taskId, title: "Call", remindOn: "11/03/2026", remindTime: "09:30" });
    await remindAt("2026-03-11T14:00:00Z");
    expect(await toldOf(ana, "taskDue")).toEqual(["Call"]);

    await updateTask(ana, { taskId, remindOn: "12/03/2026" });
    await remindAt("2026-03-12T12:00:00Z");
    expect(await toldOf(ana, "taskDue")).toEqual(["Call", "Call"]);
  });

  test("is not sent for a task that is done, or whose contact is archived", async () => {
    const { adviser, contactId } = await aCase();
    await createTask(adviser, { title: "Archived", contactId, remindOn: "2026-03-11" });
    await completeTask(adviser, {
      taskId: (await createTask(adviser, { title: "Done", remindOn: "2026-03-11" })).id,
    });
    await archiveContact(adviser, { contactId });
    await remindAt("2026-03-12T00:00:00Z");
    expect(await toldOf(adviser, "taskDue")).toEqual([]);
  });

  test.each([
    [{ remindOn: "09/03/2026" }, "remindOn", "tasks.pastReminder"],
    [{ remindTime: "09:00" }, "remindOn", "tasks.reminderDay"],
    [{ remindOn: "11/03/2026", remindTime: "25:00" }, "remindTime", "calendar.time"],
    [{ remindOn: "14/03/2027", remindTime: "02:30" }, "remindTime", "calendar.skippedTime"],
  ])("is refused as %j", async (fields, field, code) => {
    const ana = await aStaffMember({ timeZone: "America/Toronto" });
    await expect(createTask(ana, { title: "Call", ...fields })).rejects.toMatchObject(refusedAt(field, code));
  });
});

describe("open tasks", () => {
  test("follow their contact when their assignee loses sight of it", async () => {
    const { admin, adviser, contactId } = await aCase();
    const sara = await aStaffMember();
    await createTask(adviser, { title: "Call Lucía", contactId });
    await createTask(adviser, { title: "Order paper" });
    await assignContact(admin, { contactId, assignedTo: sara.id });
    await drainPendingEvents();
    expect([await titlesOf(adviser), await titlesOf(sara)]).toEqual([["Order paper"], ["Call Lucía"]]);
  });

  test("go to the colleague of someone who leaves, and done ones stay", async () => {
    const [admin, ana, sara] = [await anAdministrator(), await aStaffMember(), await aStaffMember()];
    const { id: contactId } = await createContact(ana, { firstName: "Lucía" });
    await createTask(ana, { title: "Call Lucía", contactId });
    await createTask(ana, { title: "Order paper" });
    const { id: taskId } = await createTask(ana, { title: "Done" });
    await completeTask(ana, { taskId });

    await deactivateUser(admin, { userId: ana.id, colleagueId: sara.id });
    expect(await titlesOf(sara)).toEqual(["Call Lucía", "Order paper"]);
    expect((await getTask(sara, { taskId })).assignedTo).toBe(ana.id);
  });
});
