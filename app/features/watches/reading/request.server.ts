import { and, gt, sql } from "drizzle-orm";
import { watches } from "~db/schema/watches";
import { daysFrom } from "~/platform/days";
import { OutboundError } from "~/platform/outbound/guard.server";
import { requestOutbound, type OutboundResponse } from "~/platform/outbound/request.server";
import type { Services } from "~/platform/runtime.server";
import { version } from "../../../../package.json";
import { Unreadable } from "./unreadable";

/** The name by which a robots.txt can address the watcher. */
export const agent = "TramiteWatcher";

const longestWaitDays = 7;

type Options = Parameters<typeof requestOutbound>[1];

/** Asks a site under the watcher's own name, unless the site has told any watch to wait. */
export async function requestPolitely(
  services: Services,
  url: URL,
  options: Options = {},
): Promise<OutboundResponse> {
  const { settings, now } = services;
  const { origin } = url;
  const heldUntil = await findWait(services, origin);
  if (heldUntil) throw new Unreadable("askedToWait", { origin, until: heldUntil });

  const headers = {
    "User-Agent": `${agent}/${version} (+${settings.appUrl})`,
    "Accept-Encoding": "identity",
    ...options.headers,
  };
  const guard = { allowed: settings.outboundAllowed };
  const response = await requestOutbound(url.href, { ...options, headers }, guard).catch((error: unknown) => {
    throw error instanceof OutboundError ? new Unreadable(error.reason) : error;
  });

  const until = response.status >= 400 && readRetryAfter(response.headers["retry-after"], now());
  if (until) throw new Unreadable("askedToWait", { origin, until: until.toISOString() });
  if (response.status === 429) throw new Unreadable("askedToWait");
  return response;
}

async function findWait({ db, now }: Services, origin: string): Promise<string | undefined> {
  const values = sql`${watches.failure} -> 'values'`;
  const until = sql<string>`${values} ->> 'until'`;
  const [wait] = await db
    .select({ until })
    .from(watches)
    .where(
      and(sql`${values} ->> 'origin' = ${origin}`, gt(sql`(${until})::timestamptz`, now().toISOString())),
    )
    .limit(1);
  return wait?.until;
}

/** It holds seconds or a date. */
function readRetryAfter(header: string | undefined, now: Date): Date | null {
  const value = String(header).trim();
  const time = /^\d+$/.test(value) ? now.getTime() + Number(value) * 1000 : Date.parse(value);
  return time > now.getTime() ? new Date(Math.min(time, daysFrom(now, longestWaitDays).getTime())) : null;
}
