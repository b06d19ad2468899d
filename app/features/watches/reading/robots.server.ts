import { and, eq, gt, lte } from "drizzle-orm";
import { robotsFiles } from "~db/schema/watches";
import { daysFrom } from "~/platform/days";
import { storable } from "~/platform/input/fields.server";
import type { Services } from "~/platform/runtime.server";
import { inThread } from "./in-thread.server";
import { agent, requestPolitely } from "./request.server";
import threadSource from "./robots-thread.cjs?raw";
import { Unreadable } from "./unreadable";

/** RFC 9309 asks for 500 KiB to be read, and for a copy to be trusted no longer than a day. */
const mostBytes = 512 * 1024;
const trustedDays = 1;

export async function obeyRobots(services: Services, url: URL): Promise<void> {
  const content = await getRobotsFile(services, url.origin);
  if (content && !(await inThread<boolean>(threadSource, { content, address: url.href, agent })))
    throw new Unreadable("robotsRefuse", { host: url.host });
}

async function getRobotsFile(services: Services, origin: string): Promise<string> {
  const { db, now } = services;
  const expiry = daysFrom(now(), -trustedDays);
  const [kept] = await db
    .select()
    .from(robotsFiles)
    .where(and(eq(robotsFiles.origin, origin), gt(robotsFiles.fetchedAt, expiry)));
  if (kept) return kept.content;

  const { status, body } = await requestPolitely(services, new URL("/robots.txt", origin));
  // A site that has no such file allows everything, and one that fails to give it allows nothing.
  if (status >= 500) throw new Unreadable("robotsUnreadable", { status });
  const content = status < 300 ? storable(new TextDecoder().decode(body.subarray(0, mostBytes))) : "";

  await db.delete(robotsFiles).where(lte(robotsFiles.fetchedAt, expiry));
  await db.insert(robotsFiles).values({ origin, content, fetchedAt: now() }).onConflictDoNothing();
  return content;
}
