import { and, eq, isNull, lte } from "drizzle-orm";
import { z } from "zod";
import { notes } from "~db/schema/notes";
import { visitAsSystem } from "~/access/operation.server";
import { isSwitchedOn } from "~/access/workspace.server";
import { notify } from "~/features/notifications/notify.server";
import { recordEvent } from "~/platform/events/record.server";
import { excerpt } from "~/platform/one-line";
import { defineJob } from "~/platform/queue/jobs.server";
import { transact } from "~/platform/transact.server";

export const remindOfNotes = defineJob({
  name: "remindOfNotes",
  payload: z.unknown(),
  schedule: "* * * * *",

  async run(services) {
    const visit = await visitAsSystem(services);
    if (!isSwitchedOn(visit, "notes")) return;
    const at = visit.now();
    await transact(visit.db, async (tx) => {
      const isDue = and(isNull(notes.remindedAt), lte(notes.reminder, at), eq(notes.archived, false));
      for (const { id, ownerId, title, content, tasks } of await tx
        .update(notes)
        .set({ remindedAt: at })
        .where(isDue)
        .returning()) {
        const eventId = await recordEvent(tx, visit, { type: "workspace.noteReminded" });
        await notify(
          tx,
          { id: eventId, contactId: null, actorId: null, at },
          {
            rule: "noteDue",
            userId: ownerId,
            link: `/apps/notes?dialog=note.${id}`,
            describe: () => excerpt(title || content || (tasks?.[0]?.content ?? "")),
          },
        );
      }
    });
  },
});
