import { z } from "zod";
import { defineCall } from "~/http/calls/define.server";
import { enveloped } from "~/http/calls/envelope.server";
import { dataUrlBodyBytes } from "~/platform/files/data-url.server";
import { labelView } from "../labels/labels.server";
import { addTask, createNote, deleteNote, noteFields, updateNote } from "./change-note.server";
import { getNoteImage, listAllNotes } from "./list-notes.server";
import { labels, noteView } from "./records.server";

const base = "/api/apps/notes";

export const noteCalls = [
  defineCall({
    method: "GET",
    path: `${base}/labels`,
    summary: "The caller's labels for notes",
    operation: labels.list,
    output: z.array(labelView),
  }),
  defineCall({
    method: "POST",
    path: `${base}/label`,
    summary: "Add a label",
    operation: labels.add,
    output: labelView,
  }),
  defineCall({
    method: "PATCH",
    path: `${base}/label`,
    summary: "Rename a label. Null if there is no such label",
    operation: labels.rename,
    body: enveloped("label", labels.rename.input),
    output: labelView.nullable(),
  }),
  defineCall({
    method: "DELETE",
    path: `${base}/label`,
    summary: "Delete a label, and take it off every note. True even if there was none",
    operation: labels.remove,
    output: z.boolean(),
  }),
  defineCall({
    method: "POST",
    path: `${base}/tasks`,
    summary: "Add a line to a note's checklist. Null if there is no such note",
    operation: addTask,
    output: noteView.nullable(),
  }),
  defineCall({
    method: "GET",
    path: `${base}/all`,
    summary: "The caller's notes, archived ones too, newest first",
    operation: listAllNotes,
    output: z.array(noteView),
  }),
  defineCall({
    method: "POST",
    path: `${base}/note`,
    summary: "Add a note",
    operation: createNote,
    body: {
      schema: z.object({ note: noteFields }),
      byteLimit: dataUrlBodyBytes,
      toInput: (visit, values) =>
        enveloped("note", noteFields).toInput(visit, "note" in values ? values : { note: values }),
    },
    output: noteView,
  }),
  defineCall({
    method: "PATCH",
    path: `${base}/note`,
    summary: "Change the fields sent. Null if there is no such note",
    operation: updateNote,
    body: { ...enveloped("updatedNote", updateNote.input), byteLimit: dataUrlBodyBytes },
    output: noteView.nullable(),
  }),
  defineCall({
    method: "DELETE",
    path: `${base}/note`,
    summary: "Delete a note. True even if there was none",
    operation: deleteNote,
    output: z.boolean(),
  }),
  defineCall({
    method: "GET",
    path: `${base}/images/{fileId}`,
    summary: "A note's picture",
    operation: getNoteImage,
    output: "file",
  }),
];
