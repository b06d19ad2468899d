import { and, eq } from "drizzle-orm";
import { watches, watchFollowers } from "~db/schema/watches";
import { defineOperation } from "~/access/operation.server";
import { recordEvent } from "~/platform/events/record.server";
import { transact } from "~/platform/transact.server";
import { lockWatch, oneWatch, updateWatch, waitsUntil } from "./records.server";

export const pauseWatch = defineOperation({
  needs: ["watches:list", "watches:manage"],
  input: oneWatch,

  run: (context, { watchId }) =>
    transact(context.db, async (tx) => {
      if (!(await lockWatch(tx, watchId)).dueAt) return;
      await updateWatch(tx, watchId, { dueAt: null });
      await recordEvent(tx, context, { type: "watch.paused", watchId });
    }),
});

export const resumeWatch = defineOperation({
  needs: ["watches:list", "watches:manage"],
  input: oneWatch,

  run: (context, { watchId }) =>
    transact(context.db, async (tx) => {
      const watch = await lockWatch(tx, watchId);
      if (watch.dueAt) return;
      const now = context.now();
      await updateWatch(tx, watchId, { dueAt: waitsUntil(watch, now) ?? now });
      await recordEvent(tx, context, { type: "watch.resumed", watchId });
    }),
});

export const deleteWatch = defineOperation({
  needs: ["watches:list", "watches:manage"],
  input: oneWatch,

  run: (context, { watchId }) =>
    transact(context.db, async (tx) => {
      const { name } = await lockWatch(tx, watchId);
      await tx.delete(watches).where(eq(watches.id, watchId));
      await recordEvent(tx, context, { type: "watch.deleted", title: name });
    }),
});

export const followWatch = defineOperation({
  needs: "watches:list",
  input: oneWatch,

  run: ({ db, actor }, { watchId }) =>
    transact(db, async (tx) => {
      await lockWatch(tx, watchId);
      await tx.insert(watchFollowers).values({ watchId, userId: actor.userId }).onConflictDoNothing();
    }),
});

export const unfollowWatch = defineOperation({
  needs: "watches:list",
  input: oneWatch,

  async run({ db, actor }, { watchId }) {
    await db
      .delete(watchFollowers)
      .where(and(eq(watchFollowers.watchId, watchId), eq(watchFollowers.userId, actor.userId)));
  },
});
