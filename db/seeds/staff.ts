import { eq } from "drizzle-orm";
import { only } from "~db/client.server";
import { groupMembers, groups, roles, userRoles } from "~db/schema/access";
import { users } from "~db/schema/users";
import type { Actor } from "~/access/actor";
import { demoAccounts } from "./accounts";
import type { Stage } from "./stage";

export interface Adviser {
  actor: Actor;
  groupId: string;
}

export async function hireStaff(stage: Stage, passwordHash: string) {
  const { db, now } = stage.services;

  async function hire(
    email: string,
    firstName: string,
    lastName: string,
    administratorId?: string,
  ): Promise<string> {
    const kind = administratorId ? "staff" : "administrator";
    const user = {
      kind,
      email,
      firstName,
      lastName,
      administratorId,
      passwordHash,
      createdAt: now(),
    } as const;
    return only(await db.insert(users).values(user).returning()).id;
  }

  const administratorId = await hire(demoAccounts.admin.email, "Carolina", "Restrepo");
  await hire(demoAccounts.clerk.email, "Julián", "Ospina", administratorId);

  const { id: roleId } = only(await db.select().from(roles).where(eq(roles.ready, "adviser")));

  async function hireAdviser(
    email: string,
    firstName: string,
    lastName: string,
    group: string,
  ): Promise<Adviser> {
    const userId = await hire(email, firstName, lastName, administratorId);
    const { id: groupId } = only(await db.insert(groups).values({ name: group }).returning());
    await db.insert(groupMembers).values({ groupId, userId });
    await db.insert(userRoles).values({ roleId, userId });
    return { actor: await stage.loadActor(email), groupId };
  }

  return {
    admin: await stage.loadActor(demoAccounts.admin.email),
    north: await hireAdviser(demoAccounts.north.email, "Natalia", "Quintero", "Sede Norte"),
    south: await hireAdviser(demoAccounts.south.email, "Santiago", "Mejía", "Sede Sur"),
  };
}
