import { randomUUID } from "node:crypto";
import { eq } from "drizzle-orm";
import { groupMembers, groups, roleAuthorities, roles, userRoles } from "~db/schema/access";
import { firm } from "~db/schema/firm";
import { users } from "~db/schema/users";
import { authorities } from "~/access/authorities";
import { listActors } from "~/access/load-actor.server";
import { findSessionBySecret } from "~/access/sessions.server";
import { inviteCustomer } from "~/features/portal/invite-customer.server";
import { startSession } from "~/features/users/sessions.server";
import { getRuntime } from "~/platform/runtime.server";

export const { db } = getRuntime();

export const adviserAuthorities = authorities.filter(
  (each) => !/:(all|override|manage|erase|refund)$|^audit:/.test(each),
);

export async function guest() {
  const [settings] = await db.select().from(firm);
  const visit = { actor: null, sessionId: null, clientAddress: "192.0.2.1", source: "call", language: "en" };
  return { ...getRuntime(), ...visit, firm: settings };
}

/** A context for operations, which also holds what HTTP and STOMP sign in with. */
async function signedIn(where) {
  const [actor] = await listActors(db, where);
  const visit = await guest();
  const session = await db.transaction((tx) => startSession(tx, visit, actor.userId));
  const token = await visit.signer.sign(session.id, "calls", { from: visit.now(), until: session.expiresAt });
  const { id: sessionId, secret } = session;
  return {
    ...visit,
    actor,
    id: actor.userId,
    sessionId,
    session: await findSessionBySecret(visit, secret),
    secret,
    token,
  };
}

async function insertUser(values) {
  const defaults = { email: `${randomUUID()}@example.com`, firstName: "Ana", createdAt: getRuntime().now() };
  const [user] = await db
    .insert(users)
    .values({ ...defaults, ...values })
    .returning();
  return user.id;
}

export async function anAdministrator(values = {}) {
  return signedIn(eq(users.id, await insertUser({ kind: "administrator", ...values })));
}

export async function aStaffMember({ holding = adviserAuthorities, inGroup = null, ...values } = {}) {
  const userId = await insertUser({ kind: "staff", ...values });
  const [{ id: roleId }] = await db.insert(roles).values({ name: userId }).returning();
  await db.insert(userRoles).values({ userId, roleId });
  if (holding.length > 0)
    await db.insert(roleAuthorities).values(holding.map((authority) => ({ roleId, authority })));
  if (inGroup) await db.insert(groupMembers).values({ groupId: inGroup, userId });
  return signedIn(eq(users.id, userId));
}

export async function aGroup() {
  const [group] = await db.insert(groups).values({ name: randomUUID() }).returning();
  return group.id;
}

export async function portalUserOf(staff, contactId) {
  await inviteCustomer(staff, { contactId, email: `${randomUUID()}@example.com` });
  return signedIn(eq(users.contactId, contactId));
}
