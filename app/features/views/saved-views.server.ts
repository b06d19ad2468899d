import { and, eq, or, sql, type SQL } from "drizzle-orm";
import { z } from "zod";
import { savedViews } from "~db/schema/saved-views";
import { users } from "~db/schema/users";
import { can, type Actor } from "~/access/actor";
import { defineOperation, noInput } from "~/access/operation.server";
import { anyText, flag, id, text } from "~/platform/input/fields.server";
import { forbidden, found, invalidField } from "~/platform/refusal";
import { toViewQuery } from "./view-query";

const lists = ["customers", "leads"] as const;
export type ListName = (typeof lists)[number];

const isOfferedTo = ({ userId }: Actor): SQL | undefined =>
  or(eq(savedViews.userId, userId), eq(savedViews.isShared, true));

/** An administrator can clear away what a colleague shared and left behind. */
const canDelete = (actor: Actor, ownerId: string): boolean =>
  ownerId === actor.userId || can(actor, "administrator");

/** A view holds filters and no rows, so each reader gets the contacts that they see. */
export const viewsOf = (list: ListName) =>
  defineOperation({
    needs: "customers:list",
    input: noInput,

    async run({ db, actor }) {
      const rows = await db
        .select({ view: savedViews, owner: users.name })
        .from(savedViews)
        .innerJoin(users, eq(users.id, savedViews.userId))
        .where(and(eq(savedViews.list, list), isOfferedTo(actor)))
        .orderBy(sql`lower(${savedViews.name})`, savedViews.id);
      return rows.map(({ view: { id, name, query, isShared, userId }, owner }) => ({
        id,
        name,
        query,
        sharedBy: isShared ? owner : null,
        canDelete: canDelete(actor, userId),
      }));
    },
  });

/** Saving under a name of one's own again replaces that view, and never takes it from those who had it. */
export const saveView = defineOperation({
  needs: "customers:list",
  input: z.object({
    list: z.enum(lists),
    name: text(60),
    query: anyText(4000).default("").transform(toViewQuery),
    isShared: flag,
  }),

  async run({ db, actor, now }, view) {
    if (!view.query) throw invalidField("name", "contacts.emptyView");
    await db
      .insert(savedViews)
      .values({ ...view, userId: actor.userId, createdAt: now() })
      .onConflictDoUpdate({
        target: [savedViews.userId, savedViews.list, savedViews.name],
        set: { query: view.query, ...(view.isShared && { isShared: true }) },
      });
  },
});

export const deleteView = defineOperation({
  needs: "customers:list",
  input: z.object({ viewId: id }),

  async run({ db, actor }, { viewId }) {
    const isIt = and(eq(savedViews.id, viewId), isOfferedTo(actor));
    const { userId } = found(await db.select().from(savedViews).where(isIt));
    if (!canDelete(actor, userId)) throw forbidden();
    await db.delete(savedViews).where(isIt);
  },
});
