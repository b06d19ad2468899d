import { gte, lt, min } from "drizzle-orm";
import { z } from "zod";
import { only } from "~db/client.server";
import { eventLog } from "~db/schema/live";
import { daysFrom } from "../days";
import { defineJob } from "../queue/jobs.server";
import { getLogPosition } from "./publish.server";

export const pruneEventLog = defineJob({
  name: "pruneEventLog",
  payload: z.unknown(),
  schedule: "10 * * * *",

  async run({ db, now }) {
    // The newest row stays, because the next position is counted from it.
    const newest = await getLogPosition(db);
    // Times are not quite in the order of positions, so cutting by time alone could leave a gap.
    const { firstRecent } = only(
      await db
        .select({ firstRecent: min(eventLog.position) })
        .from(eventLog)
        .where(gte(eventLog.at, daysFrom(now(), -1))),
    );
    await db.delete(eventLog).where(lt(eventLog.position, firstRecent ?? newest));
  },
});
