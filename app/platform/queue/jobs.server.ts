import { sql } from "drizzle-orm";
import type { z } from "zod";
import type { Transaction } from "~db/client.server";
import type { Services } from "../runtime.server";
import type { Settings } from "../settings.server";

export interface Job<Schema extends z.ZodType = z.ZodType> {
  name: string;
  payload: Schema;
  /** A crontab time, in UTC, for a job that runs by itself. */
  schedule?: string | ((settings: Settings) => string | undefined);
  /** May run twice, after a crash or a failure, so a repeat must be harmless. */
  run(services: Services, payload: z.output<Schema>): Promise<void>;
}

export const defineJob = <Schema extends z.ZodType>(job: Job<Schema>): Job<Schema> => job;

interface Timing {
  runAt?: Date;
  /** While a job with this key is waiting, another is not added, and the first keeps its time. */
  key?: string;
}

/** The job exists only if the transaction commits. */
export async function enqueue<Schema extends z.ZodType>(
  tx: Transaction,
  job: Pick<Job<Schema>, "name" | "payload">,
  payload: z.input<Schema>,
  { runAt, key }: Timing = {},
): Promise<void> {
  await tx.execute(sql`select graphile_worker.add_job(
    ${job.name}, ${JSON.stringify(payload)}::text::json,
    run_at => ${runAt?.toISOString() ?? null}, job_key => ${key ?? null}, job_key_mode => 'preserve_run_at'
  )`);
}
