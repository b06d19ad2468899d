import { setTimeout as sleep } from "node:timers/promises";
import { sql } from "drizzle-orm";
import type { Database } from "~db/client.server";

/** A link that has stalled must count as down before the balancer that is asking gives up. */
export function reachesDatabase(db: Database): Promise<boolean> {
  const answer = db.execute(sql`select 1`).then(Boolean, () => false);
  return Promise.race([answer, sleep(3000, false, { ref: false })]);
}
