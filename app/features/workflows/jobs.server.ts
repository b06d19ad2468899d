import { and, inArray, lt } from "drizzle-orm";
import { z } from "zod";
import { workflowRuns } from "~db/schema/workflows";
import { daysFrom } from "~/platform/days";
import { defineJob, type Job } from "~/platform/queue/jobs.server";
import { advanceRuns } from "./runs/advance.server";
import { startOnDates } from "./runs/start-runs.server";

/** Longer than the earliest warning, whose run is what keeps it from being given again. */
const keptDays = 400;

const pruneRuns = defineJob({
  name: "pruneRuns",
  payload: z.unknown(),
  schedule: "40 7 * * *",

  async run({ db, now }) {
    const isOver = inArray(workflowRuns.status, ["done", "skipped", "stopped"]);
    await db.delete(workflowRuns).where(and(isOver, lt(workflowRuns.createdAt, daysFrom(now(), -keptDays))));
  },
});

export const workflowJobs: Job[] = [startOnDates, advanceRuns, pruneRuns];
