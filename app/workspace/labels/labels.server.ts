/** Tags and labels, which five apps keep in the same way. */
import { and, desc, eq, inArray, type SQL } from "drizzle-orm";
import type { AnyPgColumn } from "drizzle-orm/pg-core";
import { z } from "zod";
import { only, type Transaction } from "~db/client.server";
import { labels, type LabelLinks } from "~db/schema/labels";
import { allOf, arrayOf, subquery } from "~db/sql";
import type { WorkspaceApp } from "~db/vocabulary";
import { noInput } from "~/access/operation.server";
import { operationsOf } from "~/access/workspace.server";
import { id, listOf, text } from "~/platform/input/fields.server";
import { conflict, invalidField } from "~/platform/refusal";

const mostLabels = 200;

export const labelView = z.object({ id: z.string(), title: z.string() });
export type Label = z.infer<typeof labelView>;

export const labelTitle = text(60);

export const labelIds = listOf(id, mostLabels);

export function labelsOf(app: WorkspaceApp, links: LabelLinks) {
  const define = operationsOf(app);
  const view = { id: labels.id, title: labels.title };
  const ownedBy = (ownerId: string, where?: SQL): SQL =>
    allOf(eq(labels.app, app), and(eq(labels.ownerId, ownerId), where));

  return {
    ownedBy,

    /** Newest first. */
    list: define({
      input: noInput,
      run: ({ db, actor }) =>
        db.select(view).from(labels).where(ownedBy(actor.userId)).orderBy(desc(labels.id)),
    }),

    add: define({
      input: z.object({ title: labelTitle }),
      async run({ db, actor }, { title }) {
        if ((await db.$count(labels, ownedBy(actor.userId))) >= mostLabels)
          throw conflict("workspace.tooManyLabels", { values: { maximum: mostLabels } });
        return only(await db.insert(labels).values({ ownerId: actor.userId, app, title }).returning(view));
      },
    }),

    /** Null when the caller has no such label. */
    rename: define({
      input: z.object({ id, title: labelTitle.optional() }),
      async run({ db, actor }, { id, title }) {
        const [label] = await db
          .update(labels)
          .set({ title: title ?? labels.title })
          .where(ownedBy(actor.userId, eq(labels.id, id)))
          .returning(view);
        return label ?? null;
      },
    }),

    remove: define({
      input: z.object({ id }),
      async run({ db, actor }, { id }) {
        await db.delete(labels).where(ownedBy(actor.userId, eq(labels.id, id)));
        return true;
      },
    }),

    /** A column for a query: the ids of an item's labels. */
    idsOn: (itemId: AnyPgColumn): SQL<string[]> =>
      arrayOf(
        subquery
          .select({ id: links.labelId })
          .from(links)
          .where(eq(links.itemId, itemId))
          .orderBy(links.labelId),
      ),

    isOn: (itemId: AnyPgColumn, labelId: string): SQL =>
      inArray(itemId, subquery.select({ id: links.itemId }).from(links).where(eq(links.labelId, labelId))),

    /** Gives an item exactly these of its owner's labels. `field` is where a refusal shows. */
    async set(
      tx: Transaction,
      item: { id: string; ownerId: string },
      ids: string[],
      field: string,
    ): Promise<void> {
      const own = await tx
        .select({ labelId: labels.id })
        .from(labels)
        .where(ownedBy(item.ownerId, inArray(labels.id, ids)))
        .for("key share");
      if (own.length !== new Set(ids).size) throw invalidField(field, "workspace.unknownLabel");
      await tx.delete(links).where(eq(links.itemId, item.id));
      if (own.length > 0) await tx.insert(links).values(own.map((link) => ({ ...link, itemId: item.id })));
    },
  };
}

export type Labels = ReturnType<typeof labelsOf>;

/** A program may send a whole row where its id would do. */
export const idOrObject = z.union([id, z.looseObject({ id }).transform((row) => row.id)]);
