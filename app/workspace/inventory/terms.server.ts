/** Categories, brands and vendors. */
import { and, eq, type SQL } from "drizzle-orm";
import { z } from "zod";
import type { Database } from "~db/client.server";
import { inventoryTerms } from "~db/schema/inventory";
import { inventoryTermKinds } from "~db/vocabulary";
import type { Actor } from "~/access/actor";
import { noInput, type Unchecked, type Visit } from "~/access/operation.server";
import { id, text } from "~/platform/input/fields.server";
import { invalidField } from "~/platform/refusal";
import { chooseSlug } from "~/platform/slugs";
import { define, tags } from "./records.server";

export type TermKind = (typeof inventoryTermKinds)[number];

const ownTerms = ({ userId }: Actor, where: SQL) => and(eq(inventoryTerms.ownerId, userId), where);

function selectTerms(db: Database, actor: Actor, kind: TermKind) {
  const { id, parentId, name, slug } = inventoryTerms;
  return db
    .select({ id, parentId, name, slug })
    .from(inventoryTerms)
    .where(ownTerms(actor, eq(inventoryTerms.kind, kind)))
    .orderBy(name);
}

export const listCategories = define({
  input: noInput,
  run: ({ db, actor }) => selectTerms(db, actor, "category"),
});

const listFlat = (kind: TermKind) =>
  define({
    input: noInput,
    run: async ({ db, actor }) =>
      (await selectTerms(db, actor, kind)).map(({ id, name, slug }) => ({ id, name, slug })),
  });

export const listBrands = listFlat("brand");
export const listVendors = listFlat("vendor");

export async function requireTerm(
  db: Database,
  actor: Actor,
  kind: TermKind,
  termId: string | null | undefined,
): Promise<void> {
  if (termId && !(await selectTerms(db, actor, kind)).some((term) => term.id === termId))
    throw invalidField(kind, "inventory.unknownTerm");
}

const named = z.object({ kind: z.enum(inventoryTermKinds), title: text(80) });

const terms = {
  list: define({
    input: named.pick({ kind: true }),
    run: async ({ db, actor }, { kind }) =>
      (await selectTerms(db, actor, kind)).map(({ id, name }) => ({ id, title: name })),
  }),

  add: define({
    input: named,
    async run({ db, actor }, { kind, title: name }) {
      const others = await selectTerms(db, actor, kind);
      if (others.some((other) => other.name === name)) return;
      const slug = chooseSlug(
        name,
        others.map((other) => other.slug),
      );
      await db
        .insert(inventoryTerms)
        .values({ ownerId: actor.userId, kind, name, slug })
        .onConflictDoNothing();
    },
  }),

  /** Its slug stays, for the programs that hold it. */
  rename: define({
    input: named.extend({ id }),
    run: async ({ db, actor }, { id, title }) =>
      void (await db
        .update(inventoryTerms)
        .set({ name: title })
        .where(ownTerms(actor, eq(inventoryTerms.id, id)))),
  }),

  remove: define({
    input: z.object({ id }),
    run: async ({ db, actor }, { id }) =>
      void (await db.delete(inventoryTerms).where(ownTerms(actor, eq(inventoryTerms.id, id)))),
  }),
};

const byKind =
  (command: "add" | "rename" | "remove") =>
  (visit: Visit, input: Unchecked): Promise<unknown> =>
    (input.kind === "labels" ? tags : terms)[command](visit, input);

/** The page edits its four lists of names in one dialog, which says of which it is. */
export const names = {
  list: (visit: Visit, input: Unchecked) => (input.kind === "labels" ? tags : terms).list(visit, input),
  add: byKind("add"),
  rename: byKind("rename"),
  remove: byKind("remove"),
};
