import { eq, type SQL } from "drizzle-orm";
import { z } from "zod";
import type { Database } from "~db/client.server";
import { noteLabels, notes } from "~db/schema/notes";
import { allOf } from "~db/sql";
import type { Actor } from "~/access/actor";
import { operationsOf } from "~/access/workspace.server";
import { labelsOf } from "../labels/labels.server";

export type NoteRow = typeof notes.$inferSelect;

export const define = operationsOf("notes");

export const labels = labelsOf("notes", noteLabels);

export const noteView = z.object({
  id: z.string(),
  title: z.string(),
  content: z.string(),
  tasks: z.array(z.object({ id: z.string(), content: z.string(), completed: z.boolean() })).nullable(),
  image: z.string().nullable(),
  reminder: z.string().nullable(),
  labels: z.array(z.string()),
  archived: z.boolean(),
  createdAt: z.string(),
  updatedAt: z.string().nullable(),
});
export type NoteView = z.infer<typeof noteView>;

export const ownNotes = ({ userId }: Actor, where?: SQL): SQL => allOf(eq(notes.ownerId, userId), where);

export const selectNotes = (db: Database, actor: Actor, where?: SQL) =>
  db
    .select({ note: notes, labelIds: labels.idsOn(notes.id) })
    .from(notes)
    .where(ownNotes(actor, where));

export const imagePath = ({ imageId }: NoteRow): string | null =>
  imageId && `/api/apps/notes/images/${imageId}`;

export function toNoteView({ note, labelIds }: { note: NoteRow; labelIds: string[] }): NoteView {
  const { id, title, content, tasks, archived } = note;
  return {
    id,
    title,
    content,
    tasks,
    image: imagePath(note),
    reminder: note.reminder?.toISOString() ?? null,
    labels: labelIds,
    archived,
    createdAt: note.createdAt.toISOString(),
    updatedAt: note.updatedAt?.toISOString() ?? null,
  };
}
