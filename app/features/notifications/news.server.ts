import { and, eq, isNull } from "drizzle-orm";
import { notifications } from "~db/schema/notifications";
import { defineOperation, noInput } from "~/access/operation.server";

/** What every framed page carries for the top bar. */
export const getNews = defineOperation({
  needs: "signed-in",
  input: noInput,
  run: async ({ db, actor }) => ({
    unread: await db.$count(
      notifications,
      and(eq(notifications.userId, actor.userId), isNull(notifications.readAt)),
    ),
  }),
});
