import { and, eq, inArray, isNull, or, sql } from "drizzle-orm";
import { z } from "zod";
import { users } from "~db/schema/users";
import { watches, watchFollowers, watchSnapshots } from "~db/schema/watches";
import { holdsText } from "~db/sql";
import { defineOperation, noInput } from "~/access/operation.server";
import { anyText, id, optional } from "~/platform/input/fields.server";
import { pagingFields } from "~/platform/paging/fields.server";
import { mapPage, paginate } from "~/platform/paging/paginate.server";
import { found } from "~/platform/refusal";
import { asUnchanged, compare } from "./difference/compare.server";
import { newestFirst, oneWatch, selectWatch } from "./records.server";
import { toWatchView } from "./views.server";

export const listWatches = defineOperation({
  needs: "watches:list",
  input: z.object({ q: optional(anyText(200)), ...pagingFields }),

  async run({ db, actor, language }, { q, ...paging }) {
    const matches = q ? or(holdsText(watches.name, q), holdsText(watches.url, q)) : undefined;
    const key = sql<string>`lower(${watches.name})`;
    const page = await paginate(db, {
      paging,
      order: { key, id: watches.id, descending: false },
      select: (within) =>
        db
          .select({ watch: watches, key, followerId: watchFollowers.userId })
          .from(watches)
          .leftJoin(
            watchFollowers,
            and(eq(watchFollowers.watchId, watches.id), eq(watchFollowers.userId, actor.userId)),
          )
          .where(and(matches, within)),
      placeOf: (row) => [row.key, row.watch.id],
    });
    return mapPage(page, ({ watch, followerId }) => ({
      ...toWatchView(watch, language),
      isFollowed: followerId !== null,
    }));
  },
});

export const getWatch = defineOperation({
  needs: "watches:list",
  input: oneWatch,

  async run({ db, actor, language }, { watchId }) {
    const watch = found(await selectWatch(db, watchId));
    const followers = await db
      .select({ id: users.id, name: users.name })
      .from(watchFollowers)
      .innerJoin(users, eq(users.id, watchFollowers.userId))
      .where(and(eq(watchFollowers.watchId, watchId), isNull(users.deactivatedAt)))
      .orderBy(users.name);
    return {
      ...toWatchView(watch, language),
      followers: followers.map(({ name }) => name),
      isFollowed: followers.some((follower) => follower.id === actor.userId),
    };
  },
});

/** A new watch's form shows nothing stored, but is only for those who could send it. */
export const openWatchForm = defineOperation({
  needs: ["watches:list", "watches:manage"],
  input: noInput,
  run: () => Promise.resolve(null),
});

export const getWatchToEdit = defineOperation({
  needs: ["watches:list", "watches:manage"],
  input: oneWatch,
  run: async ({ db, language }, { watchId }) => toWatchView(found(await selectWatch(db, watchId)), language),
});

/** A watch's snapshots, and the difference that one of them made: the newest, unless another that is still kept is named. */
export const getHistory = defineOperation({
  needs: "watches:list",
  input: oneWatch.extend({ snapshotId: optional(id) }),

  async run({ db }, { watchId, snapshotId }) {
    const snapshots = await db
      .select({ id: watchSnapshots.id, takenAt: watchSnapshots.takenAt, summary: watchSnapshots.summary })
      .from(watchSnapshots)
      .where(eq(watchSnapshots.watchId, watchId))
      .orderBy(...newestFirst);
    const place = Math.max(
      snapshots.findIndex((snapshot) => snapshot.id === snapshotId),
      0,
    );
    const shown = found(snapshots.slice(place));

    const comparedIds = snapshots
      .slice(place, place + (shown.summary ? 2 : 1))
      .map((snapshot) => snapshot.id);
    const [after = [], before] = (
      await db
        .select()
        .from(watchSnapshots)
        .where(inArray(watchSnapshots.id, comparedIds))
        .orderBy(...newestFirst)
    ).map(({ lines }) => lines);
    return { snapshots, shown, rows: before ? await compare(before, after) : asUnchanged(after) };
  },
});
