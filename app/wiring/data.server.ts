import { exportCalls } from "~/features/exports/calls.server";
import { importCalls } from "~/features/imports/calls.server";
import { importJobs } from "~/features/imports/jobs.server";
import { tellAuthorOfImport } from "~/features/imports/notices.server";

export const calls = [...importCalls, ...exportCalls];
export const jobs = importJobs;
export const subscribers = [tellAuthorOfImport];
