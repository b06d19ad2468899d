import { eq } from "drizzle-orm";
import type { Transaction } from "~db/client.server";
import { users } from "~db/schema/users";
import { can } from "~/access/actor";
import type { Context } from "~/access/operation.server";
import { listCandidates } from "~/features/users/staff.server";
import { id, optional } from "~/platform/input/fields.server";
import { invalidField } from "~/platform/refusal";
import { shareWithGroup } from "./change-access.server";

export const assigneeFields = {
  assignedTo: optional(id),
  shareWith: optional(id).describe("One of the assignee's groups, if they cannot see the contact yet"),
};

/** Work goes only to someone who sees its contact. If they do not, it is first shared with a group of theirs. */
export async function makeAssignable(
  tx: Transaction,
  context: Context,
  contactId: string,
  { assignedTo, shareWith }: { assignedTo: string; shareWith?: string | null },
): Promise<void> {
  const [colleague] = await listCandidates({ ...context, db: tx }, contactId, eq(users.id, assignedTo));
  if (!colleague) throw invalidField("assignedTo", "auth.unknownColleague");
  if (colleague.seesContact) return;

  const { name, groups } = colleague;
  if (groups.length === 0) throw invalidField("assignedTo", "team.hasNoGroup", { name });
  if (!can(context.actor, "customers:assign")) throw invalidField("assignedTo", "team.cannotShare", { name });
  const groupId = groups.find((group) => group.id === shareWith)?.id;
  if (!groupId) throw invalidField("shareWith", "team.chooseGroup", { name });

  await shareWithGroup(tx, context, contactId, groupId);
}
