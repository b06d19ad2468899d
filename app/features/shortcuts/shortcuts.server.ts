import { eq, type SQL } from "drizzle-orm";
import { z } from "zod";
import { only } from "~db/client.server";
import { shortcuts } from "~db/schema/shortcuts";
import { users } from "~db/schema/users";
import { allOf } from "~db/sql";
import type { Actor } from "~/access/actor";
import { defineOperation, noInput } from "~/access/operation.server";
import { anyText, flag, id, link, optional, text } from "~/platform/input/fields.server";
import { toLocalPath } from "~/platform/local-path";
import { conflict } from "~/platform/refusal";
import { transact } from "~/platform/transact.server";

/** They come with every page. */
const limit = 40;

export const shortcutView = z.object({
  id: z.string(),
  label: z.string(),
  description: z.string().nullable(),
  icon: z.string().nullable(),
  link: z.string(),
  useRouter: z.boolean().describe("Whether it opens within the page. Never for another site"),
});
export type ShortcutView = z.infer<typeof shortcutView>;

export const shortcutFields = z.object({
  label: text(60),
  description: optional(anyText(120)),
  icon: optional(anyText(80)).describe("An icon of the catalogue, as `namespace:name`, or one of the menu's"),
  link,
  useRouter: optional(flag.unwrap()),
});

const toView = ({ userId, createdAt, ...view }: typeof shortcuts.$inferSelect): ShortcutView => view;

const ownShortcuts = ({ userId }: Actor, where?: SQL): SQL => allOf(eq(shortcuts.userId, userId), where);

const opensInPage = (address: string, useRouter?: boolean | null): boolean =>
  toLocalPath(address) !== null && (useRouter ?? true);

export const listShortcuts = defineOperation({
  needs: "signed-in",
  input: noInput,

  async run({ db, actor }) {
    const rows = await db
      .select()
      .from(shortcuts)
      .where(ownShortcuts(actor))
      .orderBy(shortcuts.createdAt, shortcuts.id);
    return rows.map(toView);
  },
});

export const addShortcut = defineOperation({
  needs: "signed-in",
  input: shortcutFields,

  run: ({ db, actor: { userId }, now }, fields) =>
    transact(db, async (tx) => {
      // Two additions at once must not both find room.
      await tx.select({ id: users.id }).from(users).where(eq(users.id, userId)).for("no key update");
      if ((await tx.$count(shortcuts, eq(shortcuts.userId, userId))) >= limit)
        throw conflict("shell.tooManyShortcuts", { values: { limit } });

      const values = {
        ...fields,
        useRouter: opensInPage(fields.link, fields.useRouter),
        userId,
        createdAt: now(),
      };
      return toView(only(await tx.insert(shortcuts).values(values).returning()));
    }),
});

/** Changes the fields sent. Another user's shortcut is a missing one, and gives null. */
export const updateShortcut = defineOperation({
  needs: "signed-in",
  input: shortcutFields.partial().extend({ id }),

  run: ({ db, actor }, { id: shortcutId, ...changes }) =>
    transact(db, async (tx) => {
      const which = ownShortcuts(actor, eq(shortcuts.id, shortcutId));
      const [before] = await tx.select().from(shortcuts).where(which).for("update");
      if (!before) return null;

      const address = changes.link ?? before.link;
      const useRouter = opensInPage(
        address,
        changes.useRouter ?? (address === before.link ? before.useRouter : null),
      );
      return toView(
        only(
          await tx
            .update(shortcuts)
            .set({ ...changes, useRouter })
            .where(which)
            .returning(),
        ),
      );
    }),
});

export const removeShortcut = defineOperation({
  needs: "signed-in",
  input: z.object({ id }),

  async run({ db, actor }, input) {
    await db.delete(shortcuts).where(ownShortcuts(actor, eq(shortcuts.id, input.id)));
    return true;
  },
});
