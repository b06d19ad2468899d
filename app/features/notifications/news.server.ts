import { count } from "drizzle-orm";
import type { Database } from "~db/client.server";
import { notifications } from "~db/schema/notifications";
import { panels } from "~db/vocabulary";
import type { Actor } from "~/access/actor";
import { defineOperation, noInput } from "~/access/operation.server";
import { listOffers, loadChoices } from "./choices.server";
import { wordsIn } from "./notify.server";
import { findDeviceEndpoint } from "./push/devices.server";
import { isUnread, visibleEntries } from "./records.server";
import type { Panel, Subject } from "./rules";

export async function countUnreadEntries(db: Database, actor: Actor): Promise<Record<Panel, number>> {
  const rows = await db
    .select({ panel: notifications.panel, unread: count() })
    .from(notifications)
    .where(visibleEntries(actor, isUnread))
    .groupBy(notifications.panel);
  const countIn = (wanted: Panel): number => rows.find(({ panel }) => panel === wanted)?.unread ?? 0;
  return { message: countIn("message"), notification: countIn("notification") };
}

export const getUnread = defineOperation({
  needs: "signed-in",
  input: noInput,
  run: ({ db, actor }) => countUnreadEntries(db, actor),
});

/** What every framed page carries for the top bar. It comes worded, so that the page loads no translations. */
export const getNews = defineOperation({
  needs: "signed-in",
  input: noInput,

  async run({ db, actor, sessionId, language }) {
    const [unread, wants, endpoint] = await Promise.all([
      countUnreadEntries(db, actor),
      loadChoices(db, actor.userId),
      findDeviceEndpoint(db, sessionId),
    ]);
    const t = wordsIn(language);
    // A device that gets a push would otherwise show the same thing twice.
    const isPushed = (subject: Subject): boolean => endpoint !== null && wants(subject, "push");

    return {
      buttons: panels.map((panel) => ({
        panel,
        unread: unread[panel],
        label: t(unread[panel] > 0 ? "button.unread" : "button.allRead", {
          panel: t(`panels.${panel}.title`),
          total: unread[panel],
        }),
      })),
      desktopSubjects: listOffers(actor)
        .map(({ subject }) => subject)
        .filter((subject) => wants(subject, "desktop") && !isPushed(subject)),
    };
  },
});
