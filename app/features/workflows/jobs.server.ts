import type { Job } from "~/platform/queue/jobs.server";

export const workflowJobs: Job[] = [];
