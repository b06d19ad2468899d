import { and, eq, isNull, lte, type SQL } from "drizzle-orm";
import { z } from "zod";
import { tasks } from "~db/schema/tasks";
import { allOf } from "~db/sql";
import { lockUnlessArchived } from "~/features/contacts/locks.server";
import { bySystem, recordEvent } from "~/platform/events/record.server";
import { defineJob } from "~/platform/queue/jobs.server";
import { transact } from "~/platform/transact.server";
import { aboutTask } from "./records.server";

const awaitsReminder = (now: Date): SQL =>
  allOf(isNull(tasks.doneAt), isNull(tasks.remindedAt), lte(tasks.remindAt, now));

export const remindOfTasks = defineJob({
  name: "remindOfTasks",
  payload: z.unknown(),
  schedule: "* * * * *",

  async run({ db, now }) {
    for (const { id, contactId } of await db.select().from(tasks).where(awaitsReminder(now()))) {
      await transact(db, async (tx) => {
        const isWanted = !contactId || (await lockUnlessArchived(tx, contactId));
        const [task] = await tx
          .update(tasks)
          .set({ remindedAt: now() })
          .where(and(eq(tasks.id, id), awaitsReminder(now())))
          .returning();
        if (task && isWanted)
          await recordEvent(tx, bySystem(now()), { type: "task.reminded", ...aboutTask(task) });
      });
    }
  },
});
