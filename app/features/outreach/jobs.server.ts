import type { Job } from "~/platform/queue/jobs.server";

export const outreachJobs: Job[] = [];
