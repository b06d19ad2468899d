import { and, desc, eq, sql, type SQL } from "drizzle-orm";
import { z } from "zod";
import { only } from "~db/client.server";
import { notifications } from "~db/schema/notifications";
import { defineOperation, noInput, type Context } from "~/access/operation.server";
import type { Language } from "~/i18n/languages";
import { id } from "~/platform/input/fields.server";
import { limits } from "~/platform/limits";
import { pagingFields } from "~/platform/paging/fields.server";
import { Refusal } from "~/platform/refusal";
import { transact } from "~/platform/transact.server";
import { deleteEntries, markPanelRead, readState, updateEntries } from "./change-entries.server";
import { announceNotification } from "./notify.server";
import { toColumns, type messageFields, type notificationFields } from "./posted-fields.server";
import { announceNews, selectEntries, type Entry } from "./records.server";
import { postedRule, type Panel } from "./rules";

export interface PanelShape<View> {
  panel: Panel;
  fields: typeof messageFields | typeof notificationFields;
  toView: (entry: Entry, language: Language) => View;
}

const oneEntry = z.object({ id });

/** The specification's six operations on a panel. A row that is missing, or another's, is no error to them. */
export function definePanelOperations<View>({ panel, fields, toView }: PanelShape<View>) {
  const isInPanel = eq(notifications.panel, panel);
  const isEntry = (entryId: string): SQL | undefined => and(isInPanel, eq(notifications.id, entryId));

  async function findView({ db, actor, language }: Context, entryId: string): Promise<View | null> {
    const [entry] = await selectEntries(db, actor, isEntry(entryId));
    return entry ? toView(entry, language) : null;
  }

  return {
    list: defineOperation({
      needs: "signed-in",
      input: z.object({ page: pagingFields.page }),
      async run({ db, actor, language }, { page }) {
        const entries = await selectEntries(db, actor, isInPanel)
          .orderBy(desc(notifications.createdAt), desc(notifications.id))
          .limit(limits.pageSize)
          .offset((page ?? 0) * limits.pageSize);
        return entries.map((entry) => toView(entry, language));
      },
    }),

    create: defineOperation({
      needs: "signed-in",
      input: fields,
      run: ({ db, actor: { userId }, language, now }, posted) =>
        transact(db, async (tx) => {
          const { createdAt = now(), ...columns } = toColumns(
            posted,
            { titles: {}, descriptions: {} },
            now(),
          );
          const entry = only(
            await tx
              .insert(notifications)
              .values({ ...columns, userId, panel, rule: postedRule, createdAt })
              .returning(),
          );
          await (panel === "notification" ? announceNotification(tx, entry) : announceNews(tx, [userId]));
          return toView({ entry, message: null, stepId: null }, language);
        }),
    }),

    update: defineOperation({
      needs: "signed-in",
      input: z.object({ ...fields.shape, id }),
      async run(context, { id: entryId, ...posted }) {
        const [stored] = await selectEntries(context.db, context.actor, isEntry(entryId));
        if (stored)
          await updateEntries(context, isEntry(entryId), toColumns(posted, stored.entry, context.now()));
        return findView(context, entryId);
      },
    }),

    toggle: defineOperation({
      needs: "signed-in",
      input: oneEntry,
      async run(context, { id: entryId }) {
        const now = context.now();
        const readAt = sql`case when ${notifications.readAt} is null then ${now.toISOString()}::timestamptz end`;
        await updateEntries(context, isEntry(entryId), { ...readState(true, now), readAt });
        return findView(context, entryId);
      },
    }),

    markAll: defineOperation({
      needs: "signed-in",
      input: noInput,
      async run(context) {
        // It is a GET, which any other site could make a browser send with its cookie.
        if (context.session?.kind === "browser") throw new Refusal(403, "notifications.tokenOnly");
        await markPanelRead(context, panel);
        return true;
      },
    }),

    remove: defineOperation({
      needs: "signed-in",
      input: oneEntry,
      async run(context, { id: entryId }) {
        await deleteEntries(context, isEntry(entryId));
        return true;
      },
    }),
  };
}
