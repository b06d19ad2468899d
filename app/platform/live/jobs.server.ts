import { and, lt } from "drizzle-orm";
import { z } from "zod";
import { eventLog } from "~db/schema/live";
import { daysFrom } from "../days";
import { defineJob } from "../queue/jobs.server";
import { getLogPosition } from "./publish.server";

export const pruneEventLog = defineJob({
  name: "pruneEventLog",
  payload: z.unknown(),
  schedule: "10 * * * *",

  async run({ db, now }) {
    const isOld = lt(eventLog.at, daysFrom(now(), -1));
    // The newest row stays, because the next position is counted from it.
    await db.delete(eventLog).where(and(isOld, lt(eventLog.position, await getLogPosition(db))));
  },
});
