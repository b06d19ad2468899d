import DataLoader from "dataloader";
import { listOpenSessions, type Session } from "~/access/sessions.server";
import type { Services } from "~/platform/runtime.server";
import { locateInLog, type Bookmark, type Location } from "./replay";

export interface LookUps {
  findOpenSession: (sessionId: string) => Promise<Session | null>;
  locate: (bookmark: Bookmark) => Promise<Location>;
}

/**
 * What every CONNECT and SUBSCRIBE asks of the database. Those that arrive together share one query, so the busier the
 * gateway is, as when all its clients come back at once, the fewer each client costs.
 */
export function createLookUps(services: Services): LookUps {
  const options = { cache: false, maxBatchSize: 1000, batchScheduleFn: setImmediate };
  const sessions = new DataLoader(async (ids: readonly string[]) => {
    const open = new Map(
      (await listOpenSessions(services, [...new Set(ids)])).map((each) => [each.id, each]),
    );
    return ids.map((id) => open.get(id) ?? null);
  }, options);
  const locations = new DataLoader(
    (bookmarks: readonly Bookmark[]) => locateInLog(services.db, bookmarks),
    options,
  );

  return { findOpenSession: (id) => sessions.load(id), locate: (bookmark) => locations.load(bookmark) };
}
