import { createHmac } from "node:crypto";
import Bowser from "bowser";
import { lt, sql, type SQL } from "drizzle-orm";
import { z } from "zod";
import { pageViews } from "~db/schema/page-views";
import { visits } from "~db/schema/visits";
import { today, type Visit } from "~/access/operation.server";
import { isSwitchedOn } from "~/access/workspace.server";
import { addDays, dayIn, type Day } from "~/platform/days";
import { deriveKey } from "~/platform/keys.server";
import { defineJob } from "~/platform/queue/jobs.server";

const keptDays = 180;

/** A crawler says that it is one, and a script or a link preview names no device. */
const isBrowser = (userAgent: string | null | undefined): boolean =>
  ["desktop", "mobile", "tablet"].includes((userAgent && Bowser.parse(userAgent).platform.type) ?? "");

const cameBefore = ({ firm }: Visit, contactId: string, day: Day): SQL => sql`
  exists (select from ${pageViews} where ${pageViews.contactId} = ${contactId} and ${pageViews.day} < ${day})
  or exists (select from ${visits} where ${visits.contactId} = ${contactId}
    and (${visits.at} at time zone ${firm.timeZone}::text)::date < ${day})`;

export async function countView(visit: Visit, page: string): Promise<void> {
  const { db, actor, session, userAgent, clientAddress, language } = visit;
  const contactId = actor?.contactId;
  const isStaffOrHeld = Boolean(session) && !contactId;
  if (!isSwitchedOn(visit, "analytics") || isStaffOrHeld || !isBrowser(userAgent)) return;

  const day = today(visit);
  const visitorKey = createHmac("sha256", deriveKey(visit.settings, `visitors of ${day}`))
    .update(contactId ?? `${clientAddress} ${userAgent}`)
    .digest("base64url")
    .slice(0, 16);
  const isReturning = contactId ? cameBefore(visit, contactId, day) : null;
  await db
    .insert(pageViews)
    .values({ day, page, visitorKey, contactId, isReturning, language, views: 1 })
    .onConflictDoUpdate({
      target: [pageViews.day, pageViews.visitorKey, pageViews.page],
      set: { views: sql`${pageViews.views} + 1` },
    });
}

/** It also runs while Analytics is switched off: the limit is a promise to the visitors. */
export const prunePageViews = defineJob({
  name: "prunePageViews",
  payload: z.unknown(),
  schedule: "25 7 * * *",

  async run({ db, now }) {
    await db.delete(pageViews).where(lt(pageViews.day, addDays(dayIn("UTC", now()), -keptDays)));
  },
});
