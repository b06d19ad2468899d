import { and, desc, eq, sql } from "drizzle-orm";
import { z } from "zod";
import { notes } from "~db/schema/notes";
import { noInput } from "~/access/operation.server";
import { timeZoneOf } from "~/access/time-zone.server";
import { downloadFields, releaseFile } from "~/platform/files/views.server";
import { anyText, flag, id, optional } from "~/platform/input/fields.server";
import { pagingFields } from "~/platform/paging/fields.server";
import { mapPage, paginate } from "~/platform/paging/paginate.server";
import { found } from "~/platform/refusal";
import { wallClockIn } from "~/platform/wall-clock";
import { fold } from "~/platform/words";
import { define, labels, selectNotes, toNoteView } from "./records.server";

export const listAllNotes = define({
  input: noInput,
  run: async ({ db, actor }) =>
    (await selectNotes(db, actor).orderBy(desc(notes.createdAt), desc(notes.id))).map(toNoteView),
});

export const listNotes = define({
  input: z.object({ ...pagingFields, q: optional(anyText(200)), label: optional(id), archived: flag }),

  async run({ db, actor }, { q, label, archived, ...paging }) {
    const where = and(
      eq(notes.archived, archived),
      label ? labels.isOn(notes.id, label) : undefined,
      ...fold(q ?? "")
        .split(/\s+/)
        .map((word) => sql`strpos(${notes.searchKey}, ${word}) > 0`),
    );
    const page = await paginate(db, {
      paging,
      order: { key: notes.createdAt, id: notes.id, descending: true },
      select: (within) => selectNotes(db, actor, and(where, within)),
      placeOf: ({ note }) => [note.createdAt, note.id],
    });
    return mapPage(page, toNoteView);
  },
});

/** For the dialog `note.<id>`, which a reminder links to wherever the note is in the list. */
export const openNote = define({
  input: z.object({ dialog: z.string() }),

  async run(context, { dialog }) {
    const noteId = id.safeParse(dialog.split(".")[1]).data;
    const [row] = noteId ? await selectNotes(context.db, context.actor, eq(notes.id, noteId)) : [];
    if (!row) return null;
    return {
      ...toNoteView(row),
      remind: row.note.reminder && wallClockIn(timeZoneOf(context), row.note.reminder),
    };
  },
});

export const getNoteImage = define({
  input: z.object({ fileId: id, ...downloadFields }),

  async run(context, { fileId, download }) {
    found(await selectNotes(context.db, context.actor, eq(notes.imageId, fileId)));
    return releaseFile(context, { fileId }, { download });
  },
});
