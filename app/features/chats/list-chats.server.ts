import { and, eq, exists, gt, inArray, isNotNull, isNull, ne, or, sql, type SQL } from "drizzle-orm";
import { z } from "zod";
import { chatLabels, chatMembers, chats, messages } from "~db/schema/chats";
import { contacts } from "~db/schema/contacts";
import { users } from "~db/schema/users";
import { idsWhere, subquery } from "~db/sql";
import { chatStates } from "~db/vocabulary";
import { isStaff, type Actor } from "~/access/actor";
import { defineOperation, noInput, type Context } from "~/access/operation.server";
import { checkingByRow } from "~/access/visibility.server";
import { matchContacts } from "~/features/contacts/search/match-contacts.server";
import { assigneeFilter, isAssignedTo } from "~/features/users/assignees.server";
import { anyText, id, optional } from "~/platform/input/fields.server";
import { limits } from "~/platform/limits";
import { pagingFields } from "~/platform/paging/fields.server";
import { countUpTo, paginate } from "~/platform/paging/paginate.server";
import { activityColumnOf, assigneeId, latestMessageOf, selectChats, toChatViews } from "./chat-views.server";
import { visibleChats, type Among } from "./records.server";
import { holdsWords } from "./search-messages.server";
import { hasMoreThanRead, isUnreadBy } from "./unread.server";

const ofType = {
  customers: ne(chats.kind, "team"),
  whatsapp: eq(chats.kind, "whatsapp"),
  portal: inArray(chats.kind, ["contact", "step"]),
  team: eq(chats.kind, "team"),
  any: undefined,
};

export const chatFilters = z.object({
  q: optional(anyText(200)).describe(
    "The contact's name, phone or email. With `type=team`, a group's or a colleague's name",
  ),
  contactId: optional(id),
  type: optional(z.enum(["customers", "whatsapp", "portal", "team", "any"])).describe(
    "By default, `customers`",
  ),
  assignedTo: assigneeFilter,
  show: optional(z.enum(["unread", "waiting"])).describe("Those waiting come longest wait first"),
  state: optional(z.enum(chatStates)),
  label: optional(anyText(40)),
});

/** An archived contact's chats are put away, until they write again by WhatsApp. */
const isInUse = or(isNull(contacts.archivedAt), gt(chats.lastInboundAt, contacts.archivedAt));

const hasLabel = (label: string): SQL =>
  exists(
    subquery
      .select()
      .from(chatLabels)
      .where(and(eq(chatLabels.chatId, chats.id), eq(chatLabels.label, label))),
  );

function isTeamNamed(typed: string, actor: Actor): SQL | undefined {
  const colleagues = subquery
    .select({ id: users.id })
    .from(chatMembers)
    .innerJoin(users, eq(users.id, chatMembers.userId))
    .where(and(eq(chatMembers.chatId, chats.id), ne(users.id, actor.userId), holdsWords(users.name, typed)));
  return or(holdsWords(chats.name, typed), exists(colleagues));
}

/** A chat is listed once it has begun. A team's is at once, and so is any but a step's in one contact's list. */
export async function matchChats({ db, actor }: Context, filters: z.output<typeof chatFilters>) {
  const { q, contactId, type, assignedTo, show, state, label } = filters;
  const forStaff = and(
    state ? eq(chats.state, state) : undefined,
    label ? hasLabel(label) : undefined,
    show === "waiting" ? isNotNull(chats.waitingSince) : undefined,
  );
  return and(
    ofType[type ?? "customers"],
    contactId ? eq(chats.contactId, contactId) : isInUse,
    or(exists(latestMessageOf(actor)), contactId ? ne(chats.kind, "step") : ofType.team),
    isAssignedTo(assigneeId, assignedTo, actor),
    q
      ? type === "team"
        ? isTeamNamed(q, actor)
        : await matchContacts({ db, actor }, q, chats.contactId)
      : undefined,
    show === "unread" ? exists(subquery.select().from(messages).where(isUnreadBy(actor))) : undefined,
    isStaff(actor) ? forStaff : undefined,
  );
}

export const listChats = defineOperation({
  needs: "chats:list",
  input: chatFilters.extend(pagingFields),

  async run(context, input) {
    const { db, actor } = input.state === "open" && !input.q ? checkingByRow(context) : context;
    const where = await matchChats(context, input);
    const among = input.type === "team" || input.type === "any" ? input.type : "customers";
    const isByWait = input.show === "waiting" && isStaff(actor);
    const activity = isStaff(actor) ? "lastMessageAt" : "lastPublicAt";

    const page = await paginate(db, {
      paging: input,
      order: {
        key: isByWait ? chats.waitingSince : activityColumnOf(actor),
        id: chats.id,
        descending: !isByWait,
      },
      select: (within) => selectChats(db, actor, and(where, within), among),
      placeOf: ({ chat }) => [isByWait ? chat.waitingSince : chat[activity], chat.id],
    });
    return { ...page, content: await toChatViews(db, actor, page.content) };
  },
});

/** The same as a bare list, which is the shape that the JSON call promises. */
export const listChatsPlainly = defineOperation({
  needs: "chats:list",
  input: listChats.input.omit({ after: true, before: true }),
  run: async (context, input) =>
    (await listChats(context, { ...input, size: input.size ?? limits.pageSize })).content,
});

/** A badge shows "99+" from here on. */
const mostUnread = 100;

const isOpen = eq(chats.state, "open");

/** For staff it leaves out the chats that are resolved or snoozed, as the inbox that the badge leads to does. */
export function countUnreadIn(context: Context, type: Exclude<Among, "any">): Promise<number> {
  const { db, actor } = checkingByRow(context);
  const isCounted = and(ofType[type], isStaff(actor) ? isOpen : undefined, hasMoreThanRead(actor));
  const behind = idsWhere(chats.id, visibleChats(actor, isCounted, type));
  const unread = db
    .select({ id: messages.id })
    .from(chats)
    // The offset keeps the other joins until these few are found.
    .innerJoin(sql`(${behind} offset 0) as behind`, sql`behind.id = ${chats.id}`)
    .leftJoin(contacts, eq(contacts.id, chats.contactId))
    .innerJoin(messages, isUnreadBy(actor))
    .where(isInUse);
  return countUpTo(db, unread, mostUnread, { keepsPlan: true });
}

export const countUnread = defineOperation({
  needs: "chats:list",
  input: noInput,

  async run(context) {
    const [customers, team] = await Promise.all([
      countUnreadIn(context, "customers"),
      countUnreadIn(context, "team"),
    ]);
    return { unreadCount: Math.min(customers + team, mostUnread) };
  },
});
