import { eq } from "drizzle-orm";
import { describe, expect, test } from "vitest";
import { chats } from "~db/schema/chats";
import { notifications } from "~db/schema/notifications";
import { steps } from "~db/schema/proceedings";
import { assignChat } from "~/features/chats/assign-chat.server";
import { shareContact } from "~/features/contacts/change-access.server";
import { createContact } from "~/features/contacts/create-contact.server";
import { explainAccess } from "~/features/contacts/explain-access.server";
import { getContact } from "~/features/contacts/get-contact.server";
import { getDesk } from "~/features/inbox/get-inbox.server";
import { planStep } from "~/features/proceedings/plan-steps.server";
import { saveGroup } from "~/features/team/groups.server";
import { reactivateUser } from "~/features/team/restore-access.server";
import { listTimeline } from "~/features/timeline/list-timeline.server";
import { aCase } from "../../../test/support/cases";
import { call } from "../../../test/support/http";
import { aGroup, aStaffMember, db } from "../../../test/support/people";
import { connectStomp, eventually, serveRealtime } from "../../../test/support/stomp";
import { drainPendingEvents } from "../../../test/support/worker";
import { countWork, deactivateUser, handOverWork } from "./hand-over.server";

/** A case whose first step and its chat are both assigned to someone. */
async function giveWork({ adviser, stepId, chatId }, assignedTo, shareWith = undefined) {
  await planStep(adviser, { stepId, assignedTo, shareWith });
  await assignChat(adviser, { chatId, assignedTo });
}

async function assigneesOf({ stepId, chatId }) {
  const [step] = await db.select().from(steps).where(eq(steps.id, stepId));
  const [chat] = await db.select().from(chats).where(eq(chats.id, chatId));
  return [step.assignedTo, chat.assignedTo];
}

const countsOf = async (admin, userId) => (await countWork(admin, { userId })).map(({ count }) => count);

describe("deactivating", () => {
  test("ends calls and sockets at once, and reactivating revives none of them", async () => {
    const { admin, adviser } = await aCase();
    const socket = await connectStomp(await serveRealtime(), adviser);
    await deactivateUser(admin, { userId: adviser.id });
    await eventually(() => expect(socket.isClosed).toBe(true));
    expect((await call(adviser, "GET", "/api/common/user")).status).toBe(401);

    await reactivateUser(admin, { userId: adviser.id });
    expect((await call(adviser, "GET", "/api/common/user")).status).toBe(401);
  });

  test("hands contacts, steps and chats to a colleague, without a notification for each", async () => {
    const file = await aCase();
    const { admin, adviser, contactId } = file;
    const colleague = await aStaffMember({ firstName: "Sara" });
    await createContact(adviser, { firstName: "Mateo" });
    await giveWork(file, adviser.id);
    await drainPendingEvents();

    await deactivateUser(admin, { userId: adviser.id, colleagueId: colleague.id });
    await drainPendingEvents();
    expect(await countsOf(admin, colleague.id)).toEqual([2, 1, 1, 0, 0, 0]);
    expect(await countsOf(admin, adviser.id)).toEqual([0, 0, 0, 0, 0, 0]);
    expect(await db.$count(notifications, eq(notifications.userId, colleague.id))).toBeLessThanOrEqual(1);
    const [latest] = (await listTimeline(colleague, { contactId })).entries;
    expect(latest.sentence).toBe("handed the contact over from Ana to Sara");
  });

  test("with no colleague keeps the work for later, through other changes of the team", async () => {
    const file = await aCase();
    const { admin, adviser } = file;
    await giveWork(file, adviser.id);
    await deactivateUser(admin, { userId: adviser.id });
    await saveGroup(admin, { groupId: await aGroup(), name: "Renamed" });
    await drainPendingEvents();

    await handOverWork(admin, { userId: adviser.id, colleagueId: admin.id });
    expect(await assigneesOf(file)).toEqual([admin.id, admin.id]);
  });

  test("does nothing when the colleague cannot take the work", async () => {
    const { admin, adviser, customer } = await aCase();
    for (const colleagueId of [adviser.id, customer.id, (await aStaffMember({ holding: [] })).id])
      await expect(deactivateUser(admin, { userId: adviser.id, colleagueId })).rejects.toMatchObject({
        status: 422,
      });
    expect((await call(adviser, "GET", "/api/common/user")).status).toBe(200);
  });
});

describe("a hand-over", () => {
  test("leaves work on a contact that the colleague cannot see to that contact's assignee", async () => {
    const file = await aCase();
    const groupId = await aGroup();
    const [leaver, colleague] = [await aStaffMember({ inGroup: groupId }), await aStaffMember()];
    await giveWork(file, leaver.id, groupId);

    await handOverWork(file.admin, { userId: leaver.id, colleagueId: colleague.id });
    expect(await assigneesOf(file)).toEqual([null, null]);
  });

  test("is refused to someone who cannot see the contacts, or may not assign them", async () => {
    const { adviser } = await aCase();
    const holding = [...adviser.actor.authorities, "users:manage"];
    const blind = await aStaffMember({ holding });
    await expect(handOverWork(blind, { userId: adviser.id, colleagueId: blind.id })).rejects.toMatchObject({
      code: "team.userOutOfReach",
    });
    expect(await countsOf(blind, adviser.id)).toEqual([0, 0, 0, 0, 0, 0]);

    const clerk = await aStaffMember({ holding: ["users:manage"] });
    const { id: userId } = await aStaffMember({ holding: [] });
    await expect(deactivateUser(clerk, { userId, colleagueId: clerk.id })).rejects.toMatchObject({
      status: 403,
    });
  });
});

describe("work for someone who cannot see the contact", () => {
  test("shares it with the chosen group of theirs, and is released when they leave the group", async () => {
    const file = await aCase();
    const { admin, adviser, contactId, chatId } = file;
    const groupId = await aGroup();
    const colleague = await aStaffMember({ inGroup: groupId });
    expect((await getDesk(adviser, { chatId })).colleagues).toContainEqual(
      expect.objectContaining({
        id: colleague.id,
        seesContact: false,
        groups: [expect.objectContaining({ id: groupId })],
      }),
    );

    await giveWork(file, colleague.id, groupId);
    await drainPendingEvents();
    expect(await getContact(colleague, { contactId })).toMatchObject({ id: contactId });
    expect(await assigneesOf(file)).toEqual([colleague.id, colleague.id]);

    await saveGroup(admin, { groupId, name: "South", userIds: [] });
    await drainPendingEvents();
    expect(await assigneesOf(file)).toEqual([null, null]);
  });

  test("says what is missing", async () => {
    const { adviser, contactId, chatId } = await aCase();
    const [theirs, another] = [await aGroup(), await aGroup()];
    await shareContact(adviser, { contactId, groupIds: [another] });
    const dispatcher = await aStaffMember({ holding: ["chats:assign"], inGroup: another });
    const [member, loner] = [await aStaffMember({ inGroup: theirs }), await aStaffMember()];

    for (const [user, { id: assignedTo }, shareWith, fields] of [
      [adviser, loner, theirs, { assignedTo: { code: "team.hasNoGroup" } }],
      [dispatcher, member, theirs, { assignedTo: { code: "team.cannotShare" } }],
      [adviser, member, another, { shareWith: { code: "team.chooseGroup" } }],
    ])
      await expect(assignChat(user, { chatId, assignedTo, shareWith })).rejects.toMatchObject({
        details: { fields },
      });
  });
});

test("a contact says who can see it, and why", async () => {
  const { admin, adviser, customer, contactId } = await aCase();
  const groupId = await aGroup();
  await shareContact(adviser, { contactId, groupIds: [groupId] });
  const member = await aStaffMember({ holding: [], inGroup: groupId });
  const overseer = await aStaffMember({
    holding: ["customers:list", "customers:all"],
    inGroup: await aGroup(),
  });
  await aStaffMember();

  const viewers = await explainAccess(adviser, { contactId });
  const why = viewers.map(({ id, reasons, groups, lacksRole }) => [
    id,
    [...reasons, ...groups.map((group) => group.id), ...(lacksRole ? ["lacksRole"] : [])],
  ]);
  expect(Object.fromEntries(why)).toEqual({
    [admin.id]: ["administrator"],
    [adviser.id]: ["assignee"],
    [customer.id]: ["own"],
    [member.id]: [groupId, "lacksRole"],
    [overseer.id]: ["seesAll"],
  });
});
