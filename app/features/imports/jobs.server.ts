import { and, eq, inArray, lt } from "drizzle-orm";
import { z } from "zod";
import type { Transaction } from "~db/client.server";
import { importRows, imports } from "~db/schema/imports";
import { visitAsSystem } from "~/access/operation.server";
import { daysFrom } from "~/platform/days";
import { defineJob, enqueue } from "~/platform/queue/jobs.server";
import { transact } from "~/platform/transact.server";
import { workingStatuses } from "./plan";
import { asRecord, daysKept, deleteImport, forgetFile } from "./records.server";
import { advanceImport } from "./running/advance.server";

const daysUnconfirmed = 2;

const runImport = defineJob({
  name: "runImport",
  payload: z.object({ importId: z.uuid() }),

  async run(services, { importId }) {
    const [row] = await services.db.select().from(imports).where(eq(imports.id, importId));
    if (row) await advanceImport(await visitAsSystem(services), asRecord(row));
  },
});

export const queueImport = (tx: Transaction, importId: string): Promise<void> =>
  enqueue(tx, runImport, { importId }, { key: `import:${importId}` });

/** A short import runs in its request, and so has no job to be tried again. If the first runner is alive, one of the two stops by itself. */
export const resumeImports = defineJob({
  name: "resumeImports",
  payload: z.unknown(),
  schedule: "*/5 * * * *",

  async run({ db }) {
    const working = await db
      .select({ id: imports.id })
      .from(imports)
      .where(inArray(imports.status, workingStatuses));
    for (const { id } of working) await transact(db, (tx) => queueImport(tx, id));
  },
});

/** A file and its rows are personal data. Only the totals stay. */
export const pruneImports = defineJob({
  name: "pruneImports",
  payload: z.unknown(),
  schedule: "35 7 * * *",

  run: ({ db, now }) =>
    transact(db, async (tx) => {
      const isOlderThan = (days: number) => lt(imports.createdAt, daysFrom(now(), -days));
      const isAbandoned = and(eq(imports.status, "ready"), isOlderThan(daysUnconfirmed));
      const isExpired = and(inArray(imports.status, ["done", "failed", "undone"]), isOlderThan(daysKept));

      for (const row of await tx.select().from(imports).where(isAbandoned).for("update"))
        await deleteImport(tx, asRecord(row));
      for (const row of await tx.select().from(imports).where(isExpired)) {
        if (row.fileId) await forgetFile(tx, asRecord(row));
        await tx.delete(importRows).where(eq(importRows.importId, row.id));
      }
    }),
});

export const importJobs = [runImport, resumeImports, pruneImports];
