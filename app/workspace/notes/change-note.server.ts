import { eq } from "drizzle-orm";
import { z } from "zod";
import { only, type Transaction } from "~db/client.server";
import { notes } from "~db/schema/notes";
import type { Context } from "~/access/operation.server";
import { tick, withOwnIds } from "~/platform/checklist";
import { receiveDataUrl } from "~/platform/files/data-url.server";
import { dropFiles, keepFile } from "~/platform/files/keep.server";
import { reencodePicture } from "~/platform/files/pictures.server";
import type { Upload } from "~/platform/files/upload.server";
import { anyText, flag, id, optional, text } from "~/platform/input/fields.server";
import { isoInstant } from "~/platform/input/moments.server";
import { invalidField } from "~/platform/refusal";
import { transact } from "~/platform/transact.server";
import { fold } from "~/platform/words";
import { idOrObject } from "../labels/labels.server";
import {
  define,
  imagePath,
  labels,
  ownNotes,
  selectNotes,
  toNoteView,
  type NoteRow,
  type NoteView,
} from "./records.server";

export const mostTasks = 200;

export const noteFields = z.object({
  title: anyText(200).nullish(),
  content: anyText(20_000).nullish(),
  tasks: z
    .array(z.object({ id: optional(anyText(60)), content: anyText(500), completed: flag }))
    .max(mostTasks)
    .nullish(),
  image: optional(z.string()).describe("A data URL for a new picture, or the path that the note has"),
  reminder: optional(isoInstant),
  labels: z.array(idOrObject).max(200).optional(),
  archived: z.boolean().optional(),
});

/** What is undefined stays as it is. */
export type Change = Omit<z.output<typeof noteFields>, "image"> & { image?: Upload | string | null };

async function chooseImage(
  tx: Transaction,
  { files, now }: Context,
  note: NoteRow,
  image: Change["image"],
): Promise<string | null> {
  if (image === undefined || image === imagePath(note)) return note.imageId;
  if (image === null) return null;
  const original = typeof image === "string" ? await receiveDataUrl(files, "image", "image", image) : image;
  return keepFile(
    tx,
    await reencodePicture(files, original, { field: "image", side: 1200, fit: "inside" }),
    now(),
  );
}

async function apply(
  tx: Transaction,
  context: Context,
  note: NoteRow,
  change: Change,
  updatedAt: Date | null,
): Promise<NoteView> {
  const {
    title = note.title,
    content = note.content,
    tasks = note.tasks,
    reminder = note.reminder,
    archived,
  } = change;
  if (change.labels) await labels.set(tx, note, change.labels, "labels");
  const imageId = await chooseImage(tx, context, note, change.image);
  await tx
    .update(notes)
    .set({
      title: title ?? "",
      content: content ?? "",
      tasks: tasks && withOwnIds(tasks),
      searchKey: fold([title, content, ...(tasks ?? []).map((task) => task.content)].join("\n")),
      imageId,
      reminder,
      remindedAt: reminder?.getTime() === note.reminder?.getTime() ? note.remindedAt : null,
      archived,
      updatedAt,
    })
    .where(eq(notes.id, note.id));
  if (imageId !== note.imageId) await dropFiles(tx, [note.imageId]);
  return toNoteView(only(await selectNotes(tx, context.actor, eq(notes.id, note.id))));
}

export function startNote(context: Context, decide: (blank: NoteRow) => Change): Promise<NoteView> {
  return transact(context.db, async (tx) => {
    const blank = {
      ownerId: context.actor.userId,
      title: "",
      content: "",
      searchKey: "",
      createdAt: context.now(),
    };
    const note = only(await tx.insert(notes).values(blank).returning());
    return apply(tx, context, note, decide(note), null);
  });
}

/** Null when the caller has no such note. */
export function changeNote(
  context: Context,
  noteId: string,
  decide: (note: NoteRow) => Change,
): Promise<NoteView | null> {
  return transact(context.db, async (tx) => {
    const [note] = await tx
      .select()
      .from(notes)
      .where(ownNotes(context.actor, eq(notes.id, noteId)))
      .for("no key update");
    return note ? apply(tx, context, note, decide(note), context.now()) : null;
  });
}

export const createNote = define({
  input: noteFields,
  run: (context, fields) => startNote(context, () => fields),
});

export const updateNote = define({
  input: noteFields.extend({ id }),
  run: (context, { id, ...fields }) => changeNote(context, id, () => fields),
});

export const addTask = define({
  input: z.object({
    note: idOrObject,
    task: z.union([text(500), z.looseObject({ content: text(500) }).transform(({ content }) => content)]),
  }),

  run: (context, { note, task }) =>
    changeNote(context, note, ({ tasks }) => {
      if (tasks && tasks.length >= mostTasks)
        throw invalidField("task", "notes.tooManyTasks", { maximum: mostTasks });
      return { tasks: [...(tasks ?? []), { content: task, completed: false }] };
    }),
});

export const tickTask = define({
  input: z.object({ id, taskId: z.string(), completed: flag }),
  run: (context, { id, taskId, completed }) =>
    changeNote(context, id, ({ tasks }) => ({ tasks: tasks && tick(tasks, taskId, completed) })),
});

export const archiveNote = define({
  input: z.object({ id, toArchive: flag }),
  run: (context, { id, toArchive }) => changeNote(context, id, () => ({ archived: toArchive })),
});

export const deleteNote = define({
  input: z.object({ id }),

  run: ({ db, actor }, { id }) =>
    transact(db, async (tx) => {
      const deleted = await tx
        .delete(notes)
        .where(ownNotes(actor, eq(notes.id, id)))
        .returning();
      await dropFiles(
        tx,
        deleted.map(({ imageId }) => imageId),
      );
      return true;
    }),
});
