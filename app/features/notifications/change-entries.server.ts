import { and, eq, sql, type SQL } from "drizzle-orm";
import type { PgUpdateSetSource } from "drizzle-orm/pg-core";
import { z } from "zod";
import { notifications } from "~db/schema/notifications";
import { panels } from "~db/vocabulary";
import { defineOperation, type Context } from "~/access/operation.server";
import { flag, id } from "~/platform/input/fields.server";
import { toLocalPath } from "~/platform/local-path";
import { transact } from "~/platform/transact.server";
import { listPath } from "./paths";
import { announceNews, isUnread, selectEntries, visibleEntries } from "./records.server";
import type { Panel } from "./rules";

type EntryChanges = PgUpdateSetSource<typeof notifications>;

const oneEntry = z.object({ entryId: id });

/** What has been read has been seen, and stays so when it is marked unread again. */
export function readState(isRead: boolean, now: Date): EntryChanges {
  const seenAt = sql`coalesce(${notifications.seenAt}, ${now.toISOString()})`;
  return { readAt: isRead ? now : null, seenAt };
}

export function updateEntries({ db, actor }: Context, where: SQL | undefined, changes: EntryChanges) {
  return transact(db, async (tx) => {
    const { count } = await tx.update(notifications).set(changes).where(visibleEntries(actor, where));
    if (count > 0) await announceNews(tx, [actor.userId]);
  });
}

export function deleteEntries({ db, actor }: Context, where: SQL | undefined) {
  return transact(db, async (tx) => {
    const { count } = await tx.delete(notifications).where(visibleEntries(actor, where));
    if (count > 0) await announceNews(tx, [actor.userId]);
  });
}

export const markPanelRead = (context: Context, panel: Panel): Promise<void> =>
  updateEntries(context, and(eq(notifications.panel, panel), isUnread), readState(true, context.now()));

/** A page says which state it wants, so that pressing twice, or in two tabs, is harmless. */
export const markEntry = defineOperation({
  needs: "signed-in",
  input: oneEntry.extend({ read: flag }),
  run: (context, { entryId, read }) =>
    updateEntries(context, eq(notifications.id, entryId), readState(read, context.now())),
});

export const markAllRead = defineOperation({
  needs: "signed-in",
  input: z.object({ panel: z.enum(panels) }),
  run: (context, { panel }) => markPanelRead(context, panel),
});

export const deleteEntry = defineOperation({
  needs: "signed-in",
  input: oneEntry,
  run: (context, { entryId }) => deleteEntries(context, eq(notifications.id, entryId)),
});

/** Answers where the entry leads. A push may be tapped long after its entry has gone, and then leads to the list. */
export const openEntry = defineOperation({
  needs: "signed-in",
  input: oneEntry,

  async run(context, { entryId }) {
    await markEntry(context, { entryId, read: true });
    const [row] = await selectEntries(context.db, context.actor, eq(notifications.id, entryId));
    const link = row?.entry.link ?? listPath(context.actor, row?.entry.panel);
    // Either normal form is ASCII, as a Location header must be.
    return toLocalPath(link) ?? new URL(link).href;
  },
});
