import { eq } from "drizzle-orm";
import type { Database } from "~db/client.server";
import { watches, watchSnapshots } from "~db/schema/watches";
import type { Occasion } from "~db/workflow-definition";

/** The variables of a change in a watched page, if that is what the occasion is. */
export async function readWatchValues(
  db: Database,
  { watchId, snapshotId }: Occasion,
): Promise<Record<string, string>> {
  if (!watchId) return {};
  const [watch] = await db
    .select()
    .from(watches)
    .where(eq(watches.id, String(watchId)));
  const [snapshot] = snapshotId
    ? await db
        .select({ summary: watchSnapshots.summary })
        .from(watchSnapshots)
        .where(eq(watchSnapshots.id, String(snapshotId)))
    : [];
  return watch
    ? { "watch.name": watch.name, "watch.link": watch.url, "watch.summary": snapshot?.summary ?? "" }
    : {};
}
