import { eq } from "drizzle-orm";
import type { Transaction } from "~db/client.server";
import { users } from "~db/schema/users";
import { authorize, can, type Need } from "~/access/actor";
import { listActors } from "~/access/load-actor.server";
import { defineOperation, type Context } from "~/access/operation.server";
import { chatWork } from "~/features/chats/hand-over.server";
import { contactWork } from "~/features/contacts/hand-over.server";
import { inquiryWork } from "~/features/leads/inquiry-reach.server";
import { meetingWork } from "~/features/meetings/hand-over.server";
import { stepWork } from "~/features/proceedings/hand-over.server";
import { taskWork } from "~/features/tasks/hand-over.server";
import { changeTeam } from "~/features/team/change-team.server";
import { oneUser } from "~/features/team/list-users.server";
import { findManagedUser } from "~/features/team/reach.server";
import { suspendStaffAccount } from "~/features/users/staff-accounts.server";
import type { HandOver, Work } from "~/features/users/staff-work.server";
import { requireStaffMember } from "~/features/users/staff.server";
import { listChanges } from "~/platform/events/changes";
import { recordEvent } from "~/platform/events/record.server";
import { id, optional } from "~/platform/input/fields.server";
import { disconnect } from "~/platform/live/publish.server";
import { invalidField } from "~/platform/refusal";

/** Contacts come first, since getting one is what lets the colleague see the work that hangs on it. */
const workParts = [
  { kind: "contacts", work: contactWork },
  { kind: "steps", work: stepWork },
  { kind: "chats", work: chatWork },
  { kind: "inquiries", work: inquiryWork },
  { kind: "tasks", work: taskWork },
  { kind: "meetings", work: meetingWork },
] as const satisfies { kind: string; work: Work }[];

const toHandOver: Need = ["users:manage", "customers:assign"];

export const countWork = defineOperation({
  needs: "users:manage",
  input: oneUser,
  run: ({ db, actor, now }, { userId }) =>
    Promise.all(
      workParts.map(async ({ kind, work }) => ({ kind, count: await work.count(db, actor, userId, now()) })),
    ),
});

export const handOverWork = defineOperation({
  needs: toHandOver,
  input: oneUser.extend({ colleagueId: id }),

  run: (request, { userId, colleagueId }) =>
    changeTeam(request, toHandOver, async (tx, context) => {
      await findManagedUser(tx, context.actor, userId);
      await handOver(tx, context, { fromId: userId, toId: colleagueId });
    }),
});

/** Ends every session, token and socket at once. With no colleague named, the work waits for a later hand-over. */
export const deactivateUser = defineOperation({
  needs: "users:manage",
  input: oneUser.extend({ colleagueId: optional(id) }),

  run: (request, { userId, colleagueId }) =>
    changeTeam(request, "users:manage", async (tx, context) => {
      const user = await findManagedUser(tx, context.actor, userId);
      if (colleagueId) {
        authorize(context.actor, toHandOver);
        await handOver(tx, context, { fromId: userId, toId: colleagueId });
      }
      if (user.deactivatedAt) return;
      await suspendStaffAccount(tx, userId, context.now());
      await recordEvent(tx, context, { type: "user.deactivated", userId });
    }),
});

async function handOver(tx: Transaction, context: Context, { fromId, toId }: HandOver): Promise<void> {
  if (toId === fromId) throw invalidField("colleagueId", "team.samePerson");
  await requireStaffMember(tx, toId, "colleagueId");
  const [colleague] = await listActors(tx, eq(users.id, toId));
  if (!colleague || !can(colleague, "customers:list"))
    throw invalidField("colleagueId", "team.cannotOpenContacts");

  const counts: Record<string, number> = {};
  for (const { kind, work } of workParts) {
    const count = await work.handOver(tx, context, { fromId, toId });
    if (count > 0) counts[kind] = count;
  }
  if (Object.keys(counts).length === 0) return;

  await disconnect(tx, [fromId]);
  const event = { type: "user.workHandedOver", userId: fromId, colleagueId: toId } as const;
  await recordEvent(tx, context, event, listChanges({}, counts));
}
