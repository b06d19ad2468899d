import { eq, inArray } from "drizzle-orm";
import { contactShares } from "~db/schema/access";
import { users } from "~db/schema/users";
import { can } from "~/access/actor";
import { defineOperation } from "~/access/operation.server";
import { listViewers } from "~/access/visibility.server";
import { groupsOfUser } from "~/features/users/staff.server";
import { avatarUrl } from "~/features/users/views.server";
import { oneContact } from "./get-contact.server";
import { findVisibleContact } from "./records.server";

/** Who can see a contact, and why. The visibility rule says who: this only names its reasons. */
export const explainAccess = defineOperation({
  needs: "customers:list",
  input: oneContact,

  async run({ db, actor }, { contactId }) {
    const { assignedTo } = await findVisibleContact(db, actor, contactId);
    const viewers = new Map((await listViewers(db, contactId)).map((viewer) => [viewer.userId, viewer]));
    const [people, shares] = await Promise.all([
      db
        .select({ id: users.id, name: users.name, avatarId: users.avatarId, groups: groupsOfUser })
        .from(users)
        .where(inArray(users.id, [...viewers.keys()]))
        .orderBy(users.name),
      db.select().from(contactShares).where(eq(contactShares.contactId, contactId)),
    ]);

    return people.flatMap((person) => {
      const viewer = viewers.get(person.id);
      if (!viewer) return [];
      const reasons = [
        can(viewer, "portal") && "own",
        person.id === assignedTo && "assignee",
        can(viewer, "administrator") ? "administrator" : can(viewer, "customers:all") && "seesAll",
      ] as const;
      return {
        id: person.id,
        name: person.name,
        avatar: can(viewer, "staff") ? avatarUrl(person) : null,
        reasons: reasons.filter((reason) => reason !== false),
        groups: person.groups.filter((group) => shares.some(({ groupId }) => groupId === group.id)),
        lacksRole: can(viewer, "staff") && !can(viewer, "customers:list"),
      };
    });
  },
});
