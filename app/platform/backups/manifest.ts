import { z } from "zod";

export const format = 1;

/** The first entry of a backup. */
export const manifest = z.object({
  format: z.number(),
  takenAt: z.iso.datetime(),
  schemaVersion: z.number(),
  isDemo: z.boolean(),
  /** Each table's columns, in the order that its rows give them. */
  tables: z.record(z.string(), z.array(z.string())),
  sequences: z.record(z.string(), z.string()),
});

export type Manifest = z.output<typeof manifest>;

/** It is left out of the queue that a backup holds, or restoring one would take another. */
export const backupJobName = "takeBackup";
