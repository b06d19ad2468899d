import { and, eq, exists, gt, inArray, isNotNull, isNull, sql, type SQL } from "drizzle-orm";
import { z } from "zod";
import { contactShares } from "~db/schema/access";
import { contacts, contactTags } from "~db/schema/contacts";
import { subquery } from "~db/sql";
import { defineOperation, noInput, type Context } from "~/access/operation.server";
import { checkingByRow, visibleTo } from "~/access/visibility.server";
import { assigneeFilter, isAssignedTo } from "~/features/users/assignees.server";
import { daysFrom } from "~/platform/days";
import { anyText, id, optional } from "~/platform/input/fields.server";
import { pagingFields, sortField } from "~/platform/paging/fields.server";
import { contactType } from "./details.server";
import { tagsOfContact } from "./listed.server";
import { pageContacts } from "./page-contacts.server";
import { matchContacts } from "./search/match-contacts.server";

export const contactFilters = z.object({
  q: optional(anyText(200)).describe("Word prefixes in any order, an email, a phone or a document number"),
  type: optional(contactType),
  assignedTo: assigneeFilter,
  groupId: optional(id),
  tag: optional(anyText(40).toLowerCase()),
  show: optional(z.enum(["recent", "archived"])).describe(
    "Those created in the last seven days, or the archive",
  ),
});

export async function matchFilters(
  { db, actor, now }: Context,
  input: z.output<typeof contactFilters>,
): Promise<SQL | undefined> {
  const { q, type, assignedTo, groupId, tag, show } = input;
  const sharedWith = (group: string) =>
    subquery
      .select({ id: contactShares.contactId })
      .from(contactShares)
      .where(eq(contactShares.groupId, group));

  return and(
    visibleTo(actor, contacts.id),
    show === "archived"
      ? and(isNotNull(contacts.archivedAt), isNull(contacts.erasedAt))
      : isNull(contacts.archivedAt),
    isAssignedTo(contacts.assignedTo, assignedTo, actor),
    q ? await matchContacts({ db, actor }, q, contacts.id) : undefined,
    type ? eq(contacts.type, type) : undefined,
    show === "recent" ? gt(contacts.createdAt, daysFrom(now(), -7)) : undefined,
    groupId ? inArray(contacts.id, sharedWith(groupId)) : undefined,
    tag ? exists(tagsOfContact(eq(contactTags.tag, tag))) : undefined,
  );
}

export const listContacts = defineOperation({
  needs: "customers:list",
  input: contactFilters.extend({ ...pagingFields, sort: sortField(["name", "createdAt"], "name,asc") }),
  run: (context, input) => pageContacts(context, matchFilters, input, () => ({})),
});

/** The tags on the contacts that the actor sees, for a filter to offer. */
export const listTags = defineOperation({
  needs: "customers:list",
  input: noInput,

  async run(context) {
    const { db, actor } = checkingByRow(context);
    const firstWhere = (where: SQL) =>
      sql`(select min(${contactTags.tag}) from ${contactTags} where ${where})`;
    const isInUse = exists(
      subquery
        .select()
        .from(contactTags)
        .where(and(sql`${contactTags.tag} = known.tag`, visibleTo(actor, contactTags.contactId))),
    );
    // DISTINCT would read every row. This leaps through the index from one tag to the next.
    const rows = await db.execute<{ tag: string }>(sql`
      with recursive known (tag) as (
        select ${firstWhere(sql`true`)}
        union all select ${firstWhere(sql`${contactTags.tag} > known.tag`)} from known where tag is not null
      )
      select tag from known where ${isInUse} order by tag limit 200`);
    return rows.map(({ tag }) => tag);
  },
});

/** What a picker offers for the text typed into it. */
export const pickContacts = defineOperation({
  needs: "customers:list",
  input: z.object({ find: optional(anyText(200)) }),
  run: async (context, { find }) =>
    (
      await listContacts(context, {
        q: find,
        size: 8,
        uncounted: true,
        sort: find ? "name" : "createdAt,desc",
      })
    ).content,
});
