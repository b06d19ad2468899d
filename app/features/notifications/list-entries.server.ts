import { and, eq, inArray, isNull } from "drizzle-orm";
import { z } from "zod";
import { notifications } from "~db/schema/notifications";
import { defineOperation } from "~/access/operation.server";
import { optional } from "~/platform/input/fields.server";
import { pagingFields } from "~/platform/paging/fields.server";
import { mapPage, paginate } from "~/platform/paging/paginate.server";
import { countUnreadEntries } from "./news.server";
import { selectEntries, type Entry } from "./records.server";
import { subjectOf, type Panel } from "./rules";
import { wordEntry } from "./views.server";

/** A page of one panel, for a person to look at. What it gives counts as seen, and so causes no mail. */
export const showEntries = defineOperation({
  needs: "signed-in",
  input: z.object({ tab: optional(z.enum(["messages", "notifications"])), ...pagingFields }),

  async run({ db, actor, language, now }, { tab, ...paging }) {
    const panel: Panel = tab === "messages" ? "message" : "notification";
    const page = await paginate<Entry>(db, {
      paging,
      order: { key: notifications.createdAt, id: notifications.id, descending: true },
      placeOf: ({ entry }) => [entry.createdAt, entry.id],
      select: (within) => selectEntries(db, actor, eq(notifications.panel, panel), within),
    });

    const shownIds = page.content.map(({ entry }) => entry.id);
    await db
      .update(notifications)
      .set({ seenAt: now() })
      .where(and(inArray(notifications.id, shownIds), isNull(notifications.seenAt)));

    return {
      panel,
      unread: await countUnreadEntries(db, actor),
      page: mapPage(page, ({ entry }) => ({
        id: entry.id,
        ...wordEntry(entry, language),
        subject: subjectOf(entry.rule) ?? null,
        link: entry.link,
        time: entry.createdAt.toISOString(),
        read: entry.readAt !== null,
      })),
    };
  },
});
