import { eq, inArray } from "drizzle-orm";
import { only, type Transaction } from "~db/client.server";
import { watchSnapshots, type SnapshotLine } from "~db/schema/watches";
import { compare, isChange } from "./difference/compare.server";
import { summarize } from "./difference/summarize.server";
import { newestFirst } from "./records.server";

const keptSnapshots = 100;
const rememberedEntries = 600;

type Snapshot = Pick<typeof watchSnapshots.$inferInsert, "watchId" | "lines" | "summary" | "takenAt">;

/** One with no summary is a starting point, which is compared with nothing before it. */
export async function addSnapshot(tx: Transaction, snapshot: Snapshot): Promise<string> {
  const { id } = only(await tx.insert(watchSnapshots).values(snapshot).returning({ id: watchSnapshots.id }));

  const [oldestKept, ...older] = await tx
    .select({ id: watchSnapshots.id })
    .from(watchSnapshots)
    .where(eq(watchSnapshots.watchId, snapshot.watchId))
    .orderBy(...newestFirst)
    .offset(keptSnapshots - 1);
  if (oldestKept && older.length > 0) {
    const olderIds = older.map((each) => each.id);
    await tx.delete(watchSnapshots).where(inArray(watchSnapshots.id, olderIds));
    await tx.update(watchSnapshots).set({ summary: null }).where(eq(watchSnapshots.id, oldestKept.id));
  }
  return id;
}

/** Keeps the lines if they differ from the last that were kept, and then answers the snapshot's id. */
export async function keepIfChanged(
  tx: Transaction,
  { watchId, lines, takenAt }: Omit<Snapshot, "summary">,
): Promise<string | null> {
  const { before } = only(
    await tx
      .select({ before: watchSnapshots.lines })
      .from(watchSnapshots)
      .where(eq(watchSnapshots.watchId, watchId))
      .orderBy(...newestFirst)
      .limit(1),
  );
  const rows = await compare(before, lines);
  if (!rows.some(isChange)) return null;
  return addSnapshot(tx, { watchId, takenAt, lines: withDropped(lines, before), summary: summarize(rows) });
}

/** A feed's past entries are remembered, so that one that drops off and comes back is not new. */
function withDropped(lines: SnapshotLine[], before: SnapshotLine[]): SnapshotLine[] {
  const present = new Set(lines.map(({ key }) => key));
  const dropped = before.filter(({ key }) => key && !present.has(key));
  return [...lines, ...dropped.slice(0, Math.max(rememberedEntries - lines.length, 0))];
}
