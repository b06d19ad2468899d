/** The page's form, which has a checklist as lines and a reminder as a day and a time. */
import { z } from "zod";
import type { Context } from "~/access/operation.server";
import { timeZoneOf } from "~/access/time-zone.server";
import { retypeChecklist } from "~/platform/checklist";
import { upload } from "~/platform/files/upload.server";
import { anyText, day, flag, id, listOf, optional, text } from "~/platform/input/fields.server";
import { requireInstant, time } from "~/platform/input/moments.server";
import { invalidField, required } from "~/platform/refusal";
import { labelIds } from "../labels/labels.server";
import { changeNote, mostTasks, startNote, type Change } from "./change-note.server";
import { define, type NoteRow } from "./records.server";

const form = z.object({
  id: optional(id),
  title: anyText(200).default(""),
  content: anyText(20_000).default(""),
  lines: listOf(text(500), mostTasks).default([]),
  image: optional(upload),
  dropsImage: flag,
  remindOn: optional(day),
  remindTime: optional(time),
  labels: labelIds.default([]),
});

function readReminder(
  context: Context,
  { remindOn, remindTime }: z.output<typeof form>,
  current: Date | null,
): Date | null {
  if (!remindOn && remindTime && !current) throw invalidField("remindOn", "tasks.reminderDay");
  if (!remindOn) return null;
  const reminder = requireInstant(timeZoneOf(context), remindOn, remindTime ?? "08:00", "remindTime");
  // A program may have set seconds, which the form does not show.
  if (current && Math.floor(current.getTime() / 60_000) === reminder.getTime() / 60_000) return current;
  if (reminder < context.now()) throw invalidField("remindOn", "tasks.pastReminder");
  return reminder;
}

export const saveNote = define({
  input: form,

  async run(context, fields) {
    const { id, title, content, lines, image, dropsImage, labels } = fields;
    if (!id && !title && !content && lines.length === 0 && !image)
      throw invalidField("content", "notes.empty");
    const decide = (note: NoteRow): Change => ({
      title,
      content,
      labels,
      tasks: lines.length > 0 ? retypeChecklist(note.tasks ?? [], lines, "content") : null,
      image: image ?? (dropsImage ? null : undefined),
      reminder: readReminder(context, fields, note.reminder),
    });
    return required(id ? changeNote(context, id, decide) : startNote(context, decide));
  },
});
