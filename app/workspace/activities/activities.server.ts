import { and, eq } from "drizzle-orm";
import { z } from "zod";
import { events } from "~db/schema/events";
import { operationsOf } from "~/access/workspace.server";
import { familiesReadBy, isOfFamilies, readEntries } from "~/features/timeline/list-timeline.server";
import { selectStaff } from "~/features/users/staff.server";
import { translators } from "~/i18n/translate.server";
import { anyText, id, optional } from "~/platform/input/fields.server";
import { pagingFields } from "~/platform/paging/fields.server";

export const listActivities = operationsOf("activities")({
  needs: ["staff", "customers:list"],
  input: z.object({ olderThan: pagingFields.after, kind: optional(anyText(40)), userId: optional(id) }),

  async run(context, { olderThan, kind, userId }) {
    const { t } = translators[context.language];
    const where = and(
      kind ? isOfFamilies([kind]) : undefined,
      userId ? eq(events.actorId, userId) : undefined,
    );
    const [page, staff] = await Promise.all([readEntries(context, where, olderThan), selectStaff(context)]);
    return {
      olderThan: page.olderThan,
      // A note is deleted from its contact's page.
      entries: page.entries.map((entry) => ({ ...entry, deletableNoteId: null })),
      kinds: familiesReadBy(context.actor).map((family) => ({
        id: family,
        name: t(`workflows:families.${family}`, family),
      })),
      staff: staff.map(({ id, name }) => ({ id, name })),
    };
  },
});
