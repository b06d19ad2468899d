import { eq } from "drizzle-orm";
import { calendarFeeds } from "~db/schema/meetings";
import { defineOperation, noInput } from "~/access/operation.server";
import { hashSecret, newSecret } from "~/access/sessions.server";
import { recordEvent } from "~/platform/events/record.server";
import { transact } from "~/platform/transact.server";

export const getFeedLink = defineOperation({
  needs: "staff",
  input: noInput,

  async run({ db, actor }) {
    const [feed] = await db.select().from(calendarFeeds).where(eq(calendarFeeds.userId, actor.userId));
    return { createdAt: feed?.createdAt.toISOString() ?? null };
  },
});

/** Only its hash is kept, so the link is shown once. It replaces any earlier one. */
export const createFeedLink = defineOperation({
  needs: "staff",
  input: noInput,

  run: (context) =>
    transact(context.db, async (tx) => {
      const { userId } = context.actor;
      const secret = newSecret();
      const feed = { secretHash: hashSecret(secret), createdAt: context.now() };
      await tx
        .insert(calendarFeeds)
        .values({ userId, ...feed })
        .onConflictDoUpdate({ target: calendarFeeds.userId, set: feed });
      await recordEvent(tx, context, { type: "user.feedCreated", userId });
      // In the query, which the request log leaves out.
      return { url: `${context.settings.appUrl}/calendar.ics?token=${secret}` };
    }),
});

export const revokeFeedLink = defineOperation({
  needs: "staff",
  input: noInput,

  run: (context) =>
    transact(context.db, async (tx) => {
      const { userId } = context.actor;
      const { count } = await tx.delete(calendarFeeds).where(eq(calendarFeeds.userId, userId));
      if (count > 0) await recordEvent(tx, context, { type: "user.feedRevoked", userId });
    }),
});
