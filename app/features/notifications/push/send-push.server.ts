import { and, eq, gt, inArray } from "drizzle-orm";
import { z } from "zod";
import type { Transaction } from "~db/client.server";
import { notifications, pushSubscriptions } from "~db/schema/notifications";
import { sessions } from "~db/schema/users";
import { isLiveSession, listOpenSessions } from "~/access/sessions.server";
import { minutesFrom } from "~/platform/days";
import { getFirm, type Firm } from "~/platform/firm.server";
import { log } from "~/platform/log.server";
import { excerpt } from "~/platform/one-line";
import { OutboundError } from "~/platform/outbound/guard.server";
import { requestOutbound } from "~/platform/outbound/request.server";
import { defineJob, enqueue } from "~/platform/queue/jobs.server";
import type { Services } from "~/platform/runtime.server";
import { loadChoices } from "../choices.server";
import { entryPath } from "../paths";
import { languageOfAbsent } from "../readers.server";
import { isUnseen, selectEntries, type EntryRow } from "../records.server";
import { subjectOf } from "../rules";
import { wordEntry } from "../views.server";
import { deriveVapidKeys } from "./vapid.server";

/** Long enough for someone who has the chat open to read the message, and so be spared the push. */
const delayMilliseconds = 3000;
const lifeMinutes = 24 * 60;

type Device = typeof pushSubscriptions.$inferSelect;

/** What the service worker is given to show. */
export interface PushContent {
  title: string;
  body: string;
  path: string;
  /** A later push about the same page takes the place of an earlier one. */
  tag: string;
}

/** A job for each device, so that a retry for one repeats nothing on another. */
export async function queuePushes(tx: Transaction, entries: EntryRow[]): Promise<void> {
  const [first] = entries;
  if (!first) return;
  const entryIds = entries.map(({ id }) => id);
  const pushes = await tx
    .select({ entryId: notifications.id, deviceId: pushSubscriptions.id })
    .from(notifications)
    .innerJoin(sessions, eq(sessions.userId, notifications.userId))
    .innerJoin(pushSubscriptions, eq(pushSubscriptions.sessionId, sessions.id))
    .where(and(inArray(notifications.id, entryIds), isLiveSession(first.createdAt)));

  const runAt = new Date(first.createdAt.getTime() + delayMilliseconds);
  for (const push of pushes) await enqueue(tx, sendPush, push, { runAt });
}

export const sendPush = defineJob({
  name: "sendPush",
  payload: z.object({ entryId: z.uuid(), deviceId: z.uuid() }),

  async run(services, { entryId, deviceId }) {
    const { db, now } = services;
    const isDevice = eq(pushSubscriptions.id, deviceId);
    const [device] = await db.select().from(pushSubscriptions).where(isDevice);
    const [session] = device ? await listOpenSessions(services, [device.sessionId]) : [];
    if (!device || !session) return;

    const isFresh = gt(notifications.createdAt, minutesFrom(now(), -lifeMinutes));
    const [row] = await selectEntries(db, session.actor, eq(notifications.id, entryId), isUnseen, isFresh);
    const wants = await loadChoices(db, session.actor.userId);
    if (!row || !wants(subjectOf(row.entry.rule), "push")) return;

    const firm = await getFirm(db);
    const { title, description } = wordEntry(row.entry, languageOfAbsent(session.language, firm));
    const outcome = await post(services, firm, device, {
      title: excerpt(title),
      body: excerpt(description),
      path: entryPath(entryId),
      tag: row.message?.chatId ?? entryId,
    });
    if (outcome === "gone") await db.delete(pushSubscriptions).where(isDevice);
  },
});

/** Throws when it is worth trying again, which the queue then does. */
async function post({ settings }: Services, firm: Firm, device: Device, content: PushContent) {
  const { generateRequestDetails } = await import("web-push");
  const { endpoint, p256dh, auth } = device;
  const site = new URL(settings.appUrl);
  const subject =
    site.protocol === "https:" ? site.origin : `mailto:${firm.publicEmail ?? `no-reply@${site.hostname}`}`;
  const { headers, body } = generateRequestDetails(
    { endpoint, keys: { p256dh, auth } },
    JSON.stringify(content),
    { vapidDetails: { subject, ...deriveVapidKeys(settings) }, TTL: lifeMinutes * 60 },
  );

  try {
    const request = { method: "POST", headers, body, limits: { redirects: 0, bytes: 16_384 } } as const;
    const { status } = await requestOutbound(endpoint, request, { allowed: settings.outboundAllowed });
    if (status === 404 || status === 410) return "gone";
    if (status === 429 || status >= 500) throw new Error(`A push service answered ${status}`);
    if (status >= 300) log.warn({ status, deviceId: device.id }, "A push service refused a push.");
    return "done";
  } catch (error) {
    if (!(error instanceof OutboundError) || error.isPassing) throw error;
    log.warn({ error, deviceId: device.id }, "A subscription leads to no push service, and is dropped.");
    return "gone";
  }
}
