import { eq } from "drizzle-orm";
import { describe, expect, test } from "vitest";
import { roles } from "~db/schema/access";
import { mails } from "~db/schema/mails";
import { users } from "~db/schema/users";
import { listActors } from "~/access/load-actor.server";
import { createContact } from "~/features/contacts/create-contact.server";
import { deactivateUser } from "~/features/lifecycle/hand-over.server";
import { setPassword } from "~/features/users/links/set-password.server";
import { listStaff } from "~/features/users/staff.server";
import { clock } from "../../../test/support/clock";
import { aGroup, anAdministrator, aStaffMember, db, guest } from "../../../test/support/people";
import { connectStomp, eventually, serveRealtime } from "../../../test/support/stomp";
import { deleteGroup, listGroupsWithMembers, saveGroup } from "./groups.server";
import { getUser, listUsers } from "./list-users.server";
import { reactivateUser, resetCodes } from "./restore-access.server";
import { deleteRole, getRoleGrid, saveRole } from "./roles.server";
import { inviteUser, inviteUserAgain, updateUser } from "./save-user.server";

const nora = { firstName: "Nora", lastName: "Peña", email: "nora@example.com" };
const managing = ["users:manage", "roles:manage", "groups:manage", "customers:list", "customers:create"];

const refusal = (code) => ({ code: `team.${code}` });
const actorOf = async (userId) => (await listActors(db, eq(users.id, userId)))[0];

const takeUp = async ({ link }) =>
  setPassword(await guest(), {
    token: new URL(link).searchParams.get("token"),
    password: "a long enough password",
  });

async function edit(manager, userId, changes) {
  const { firstName, email, kind, roles, groups } = await getUser(manager, { userId });
  const [roleIds, groupIds] = [roles, groups].map((list) => list.map(({ id }) => id));
  return updateUser(manager, { userId, firstName, email, kind, roleIds, groupIds, ...changes });
}

describe("an invitation", () => {
  test("is mailed, and opens an account with the roles and groups given", async () => {
    const admin = await anAdministrator();
    const { roleId } = await saveRole(admin, { name: "Reader", authorities: ["customers:list"] });
    const groupId = await aGroup();
    const invitation = await inviteUser(admin, {
      ...nora,
      language: "fr",
      roleIds: roleId,
      groupIds: groupId,
    });
    const { userId, link } = invitation;

    expect(await db.select().from(mails)).toMatchObject([
      { toAddress: nora.email, text: expect.stringMatching(/^Bonjour Nora/) },
    ]);
    expect((await db.select().from(mails))[0].text).toContain(link);
    expect(await getUser(admin, { userId })).toMatchObject({ state: "invited", groups: [{ id: groupId }] });

    await takeUp(invitation);
    expect((await getUser(admin, { userId })).state).toBe("active");
    expect(await actorOf(userId)).toMatchObject({
      administratorId: admin.id,
      authorities: ["customers:list"],
    });
  });

  test("from a manager reports to the manager's administrator", async () => {
    const admin = await anAdministrator();
    const manager = await aStaffMember({ holding: managing, administratorId: admin.id });
    expect((await actorOf((await inviteUser(manager, nora)).userId)).administratorId).toBe(admin.id);
  });

  test("refuses an email that is taken, and dies with a new email or a new invitation", async () => {
    const admin = await anAdministrator();
    const first = await inviteUser(admin, nora);
    await expect(inviteUser(admin, { ...nora, email: "NORA@example.com" })).rejects.toMatchObject({
      details: { fields: { email: { code: "auth.emailTaken" } } },
    });

    const second = await inviteUserAgain(admin, { userId: first.userId });
    await expect(takeUp(first)).rejects.toMatchObject({ code: "auth.linkUnusable" });
    await edit(admin, first.userId, { email: "other@example.com" });
    await expect(takeUp(second)).rejects.toMatchObject({ code: "auth.linkUnusable" });
  });
});

test("the list finds staff without their accents, and keeps the deactivated apart", async () => {
  const admin = await anAdministrator();
  const groupId = await aGroup();
  const { userId } = await inviteUser(admin, { ...nora, groupIds: [groupId] });
  const find = async (filters) => (await listUsers(admin, filters)).content.map(({ id }) => id);

  for (const filters of [{ q: "pena nora" }, { q: "nora@" }, { show: "invited" }, { groupId }])
    expect(await find(filters)).toEqual([userId]);
  expect(await find({ q: "%" })).toEqual([]);

  await deactivateUser(admin, { userId });
  expect(await find({})).toEqual([admin.id]);
  expect(await find({ show: "deactivated" })).toEqual([userId]);
});

test("colleagues see a status, but invisible and idle both show as offline", async () => {
  const busy = await aStaffMember({ firstName: "A", status: "busy" });
  await aStaffMember({ firstName: "B", status: "invisible" });
  const presences = async () => (await listStaff(busy)).map(({ presence }) => presence);

  expect(await presences()).toEqual(["busy", "offline"]);
  clock.advanceDays(1 / 24);
  expect(await presences()).toEqual(["offline", "offline"]);
});

describe("nobody grants more than they hold", () => {
  test("through a role, even one of their own", async () => {
    const admin = await anAdministrator();
    const manager = await aStaffMember({ holding: managing });
    const [own] = (await getUser(admin, { userId: manager.id })).roles;
    const { roleId } = await saveRole(admin, { name: "Auditor", authorities: ["audit:list"] });

    for (const role of [{ name: "New" }, { roleId: own.id, name: "Mine" }]) {
      await expect(
        saveRole(manager, { ...role, authorities: [...managing, "customers:all"] }),
      ).rejects.toMatchObject(refusal("authorityNotHeld"));
    }
    for (const attempt of [
      () => saveRole(manager, { roleId, name: "Emptied" }),
      () => deleteRole(manager, { roleId }),
      () => inviteUser(manager, { ...nora, roleIds: [roleId] }),
      () => edit(manager, manager.id, { roleIds: [own.id, roleId] }),
    ])
      await expect(attempt()).rejects.toMatchObject(refusal("roleOutOfReach"));

    const { userId } = await inviteUser(manager, { ...nora, roleIds: [own.id] });
    expect((await actorOf(userId)).authorities).toEqual(manager.actor.authorities);
  });

  test("by making an administrator", async () => {
    const manager = await aStaffMember({ holding: managing });
    const kind = "administrator";
    await expect(inviteUser(manager, { ...nora, kind })).rejects.toMatchObject(refusal("administratorsOnly"));
    await expect(edit(manager, manager.id, { kind })).rejects.toMatchObject(refusal("administratorsOnly"));
  });

  test("through a group that they are not in, unless they see every contact", async () => {
    const groupId = await aGroup();
    const manager = await aStaffMember({ holding: managing });
    for (const attempt of [
      () => saveGroup(manager, { groupId, name: "South", userIds: [manager.id] }),
      () => deleteGroup(manager, { groupId }),
      () => inviteUser(manager, { ...nora, groupIds: [groupId] }),
      () => edit(manager, manager.id, { groupIds: [groupId] }),
    ])
      await expect(attempt()).rejects.toMatchObject(refusal("groupOutOfReach"));

    const overseer = await aStaffMember({ holding: [...managing, "customers:all"] });
    await saveGroup(overseer, { groupId, name: "South", userIds: [manager.id] });
    expect(await listGroupsWithMembers(manager)).toMatchObject([
      { isReached: true, members: [{ id: manager.id }] },
    ]);
  });

  test("through the account of someone who holds or sees more", async () => {
    const manager = await aStaffMember({ holding: [...managing, "customers:assign"] });
    const owner = await aStaffMember({ holding: ["customers:create"] });
    await createContact(owner, { firstName: "Lucía" });
    const superiors = [
      await anAdministrator(),
      await aStaffMember({ holding: ["audit:list"] }),
      await aStaffMember({ holding: [], inGroup: await aGroup() }),
      owner,
    ];

    for (const { id: userId } of superiors) {
      expect((await getUser(manager, { userId })).isReached).toBe(false);
      for (const command of [updateUser, inviteUserAgain, resetCodes, deactivateUser, reactivateUser]) {
        await expect(command(manager, { userId, ...nora, colleagueId: manager.id })).rejects.toMatchObject(
          refusal("userOutOfReach"),
        );
      }
    }
    const junior = await aStaffMember({ holding: ["customers:list"] });
    await edit(manager, junior.id, nora);
    expect((await getUser(manager, { userId: junior.id })).name).toBe("Nora Peña");
  });

  test("with rights that were taken away while the request waited", async () => {
    const admin = await anAdministrator();
    const manager = await aStaffMember({ holding: managing });
    await edit(admin, manager.id, { roleIds: [] });
    await expect(inviteUser(manager, nora)).rejects.toMatchObject({ status: 403 });
  });
});

describe("the last administrator", () => {
  test("stays, and an invitation counts only once it is taken up", async () => {
    const admin = await anAdministrator();
    const invitation = await inviteUser(admin, { ...nora, kind: "administrator" });
    const adviser = await aStaffMember({ administratorId: admin.id });
    await expect(deactivateUser(admin, { userId: admin.id })).rejects.toMatchObject(
      refusal("lastAdministrator"),
    );
    await expect(edit(admin, admin.id, { kind: "staff" })).rejects.toMatchObject(
      refusal("lastAdministrator"),
    );

    await takeUp(invitation);
    await edit(admin, admin.id, { kind: "staff" });
    expect((await actorOf(adviser.id)).administratorId).toBe(invitation.userId);
  });

  test.each([
    ["each other", (pair) => pair.toReversed()],
    ["themselves", (pair) => pair],
  ])("stays when two deactivate %s at once", async (_name, chooseTargets) => {
    const pair = [await anAdministrator(), await anAdministrator()];
    const targets = chooseTargets(pair);
    await Promise.allSettled(
      pair.map((admin, index) => deactivateUser(admin, { userId: targets[index].id })),
    );
    expect(await listActors(db, eq(users.kind, "administrator"))).toHaveLength(1);
  });
});

test("resetting a colleague's codes turns them off, but one's own are left to the profile", async () => {
  const withCodes = { twoFactorSecret: "sealed", twoFactorSince: clock.now() };
  const [admin, adviser] = [await anAdministrator(), await aStaffMember()];
  await db.update(users).set(withCodes);

  await resetCodes(admin, { userId: adviser.id });
  expect((await getUser(admin, { userId: adviser.id })).hasTwoFactor).toBe(false);
  await expect(resetCodes(admin, { userId: admin.id })).rejects.toMatchObject(refusal("ownCodes"));
});

describe("roles", () => {
  test("that came ready are in the reader's language until renamed", async () => {
    const admin = await anAdministrator();
    const [{ id: roleId }] = await db.insert(roles).values({ ready: "adviser" }).returning();
    const nameIn = async (language) => (await getRoleGrid({ ...admin, language })).roles[0].name;

    await saveRole({ ...admin, language: "es" }, { roleId, name: "Asesor", authorities: ["chats:list"] });
    expect(await nameIn("fr")).toBe("Conseiller");
    await expect(saveRole(admin, { name: "ASESOR" })).rejects.toMatchObject({ status: 422 });
    await saveRole(admin, { roleId, name: "Consultor" });
    expect(await nameIn("fr")).toBe("Consultor");
  });

  test("have plain words for every authority and its section", async () => {
    const { sections } = await getRoleGrid(await anAdministrator());
    const all = sections.flatMap((section) => [section, ...section.authorities]);
    expect(all.filter(({ id, name }) => id === name)).toEqual([]);
  });
});

test("saving a group leaves its deactivated members in it", async () => {
  const admin = await anAdministrator();
  const groupId = await aGroup();
  const { id: userId } = await aStaffMember({ inGroup: groupId });
  await deactivateUser(admin, { userId });
  await saveGroup(admin, { groupId, name: "North", userIds: [] });
  await reactivateUser(admin, { userId });
  expect(await listGroupsWithMembers(admin)).toMatchObject([{ name: "North", members: [{ id: userId }] }]);
});

test("a change of role or group closes the sockets of those it affects, and no others", async () => {
  const admin = await anAdministrator();
  const groupId = await aGroup();
  const staff = [await aStaffMember(), await aStaffMember({ inGroup: groupId }), await aStaffMember()];
  const url = await serveRealtime();
  const [holder, member, bystander] = await Promise.all(staff.map((user) => connectStomp(url, user)));

  await edit(admin, staff[2].id, { firstName: "Renamed" });
  const [{ id: roleId }] = (await getUser(admin, { userId: staff[0].id })).roles;
  await saveRole(admin, { roleId, name: "Narrowed", authorities: ["customers:list"] });
  await deleteGroup(admin, { groupId });

  await eventually(() => expect([holder.isClosed, member.isClosed]).toEqual([true, true]));
  expect(bystander.isClosed).toBe(false);
});
