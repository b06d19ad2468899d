import { isDeepStrictEqual } from "node:util";
import { and, eq } from "drizzle-orm";
import type { Transaction } from "~db/client.server";
import { lockName } from "~db/locks";
import { groupMembers } from "~db/schema/access";
import { users } from "~db/schema/users";
import { arrayOf, subquery } from "~db/sql";
import { authorize, type Need } from "~/access/actor";
import { actorColumns, listActors, toActor } from "~/access/load-actor.server";
import type { Context } from "~/access/operation.server";
import { hasComeIn, replaceAdministrator } from "~/features/users/staff-accounts.server";
import { isActiveStaff } from "~/features/users/staff.server";
import { disconnect } from "~/platform/live/publish.server";
import { conflict } from "~/platform/refusal";
import { transact } from "~/platform/transact.server";

/**
 * The frame of every change to users, roles and groups. Such changes take turns, and each is judged by what
 * its author holds when its turn comes. Whoever's rights it alters loses their sockets.
 */
export function changeTeam<Result>(
  context: Context,
  needs: Need,
  change: (tx: Transaction, context: Context) => Promise<Result>,
): Promise<Result> {
  return transact(context.db, async (tx) => {
    await lockName(tx, "team");
    const [actor = null] = await listActors(tx, eq(users.id, context.actor.userId));
    authorize(actor, needs);

    const before = await readRights(tx);
    const result = await change(tx, { ...context, actor });
    const after = await readRights(tx);

    const altered = [...before.values()].filter((held) => !isDeepStrictEqual(held, after.get(held.userId)));
    for (const { userId, kind } of altered) {
      const isRemoved = kind === "administrator" && after.get(userId)?.kind !== kind;
      if (isRemoved) await replaceAdministrator(tx, userId, await findAdministrator(tx));
    }
    await disconnect(
      tx,
      altered.map(({ userId }) => userId),
    );
    return result;
  });
}

async function readRights(tx: Transaction) {
  const groupIds = subquery
    .select({ id: groupMembers.groupId })
    .from(groupMembers)
    // An administrator sees everything, in a group or out of it.
    .where(and(eq(groupMembers.userId, users.id), eq(users.kind, "staff")))
    .orderBy(groupMembers.groupId);
  const rows = await tx
    .select({ user: actorColumns, groupIds: arrayOf<string>(groupIds) })
    .from(users)
    .where(isActiveStaff);
  return new Map(rows.map(({ user, groupIds }) => [user.userId, { ...toActor(user), groupIds }]));
}

/** The longest-standing one. An invitation may never be taken up, so it does not count. */
async function findAdministrator(tx: Transaction): Promise<string> {
  const [administrator] = await tx
    .select({ id: users.id })
    .from(users)
    .where(and(isActiveStaff, eq(users.kind, "administrator"), hasComeIn))
    .orderBy(users.createdAt)
    .limit(1);
  if (!administrator) throw conflict("team.lastAdministrator");
  return administrator.id;
}
