/** Notes, to-dos and files. Another's row is missing, which most calls answer with null. */
import { uploadFiles } from "~/workspace/file-manager/change-items.server";
import { createNote } from "~/workspace/notes/change-note.server";
import { addTodo } from "~/workspace/todos/change-todo.server";
import { anUpload } from "../../support/cases";
import { makePhoto } from "../../support/specimens";
import { itsOwner, labelForms, staff, tagCalls } from "../answers";

export async function prepare({ actors: { owner } }) {
  const note = await createNote(owner, {
    title: "Lucía",
    image: `data:;base64,${(await makePhoto()).toString("base64")}`,
  });
  const todo = await addTodo(owner, { title: "Lucía" });
  const {
    ids: [ownFileId],
  } = await uploadFiles(owner, { file: await anUpload("Lucía.pdf") });
  return {
    ownNoteId: note.id,
    ownNote: { id: note.id },
    noteImageId: note.image.split("/").at(-1),
    todoId: todo.id,
    ownTodos: [{ id: todo.id }],
    ownFileId,
    titled: { title: "Work" },
  };
}

export const pages = {
  "/apps/notes": staff,
  "/apps/tasks": staff,
  "/apps/tasks/:todoId": itsOwner,
  "/apps/file-manager": staff,
};

const todoForms = {
  addTodo: [staff, { title: "Call" }],
  saveTodo: [itsOwner, { todoId: ":todoId", title: "Call" }],
  tickTodo: [staff, { id: ":todoId" }],
  moveTodo: [staff, { id: ":todoId", position: "1" }],
  deleteTodo: [staff, { id: ":todoId" }],
  ...labelForms,
};

const item = { itemId: ":ownFileId" };

export const forms = {
  "/apps/notes": {
    saveNote: [itsOwner, { id: ":ownNoteId", title: "Call" }],
    tickTask: [staff, { id: ":ownNoteId", taskId: "none" }],
    archiveNote: [staff, { id: ":ownNoteId" }],
    deleteNote: [staff, { id: ":ownNoteId" }],
    ...labelForms,
  },
  "/apps/tasks": todoForms,
  "/apps/tasks/:todoId": todoForms,
  "/apps/file-manager": {
    createFolder: [staff, { name: "Visas" }],
    uploadFiles: [staff, { file: ":file" }],
    describeItem: [itsOwner, { ...item, name: "a.pdf" }],
    moveItem: [itsOwner, item],
    trashItem: [itsOwner, item],
    restoreItem: [itsOwner, item],
    purgeItem: [staff, item],
    emptyTrash: [staff],
  },
};

export const calls = {
  "GET /api/apps/notes/labels": [staff],
  "POST /api/apps/notes/label": [staff, { title: "Work" }],
  "PATCH /api/apps/notes/label": [staff, { label: ":ownNote" }],
  "DELETE /api/apps/notes/label": [staff, { id: "none" }],
  "POST /api/apps/notes/tasks": [staff, { note: ":ownNote", task: "Call" }],
  "GET /api/apps/notes/all": [staff],
  "POST /api/apps/notes/note": [staff, { note: ":titled" }],
  "PATCH /api/apps/notes/note": [staff, { updatedNote: ":ownNote" }],
  "DELETE /api/apps/notes/note": [staff, { id: ":ownNoteId" }],
  "GET /api/apps/notes/images/:noteImageId": [itsOwner],

  ...tagCalls("/api/apps/tasks", "tag"),
  "GET /api/apps/tasks/all": [staff],
  "GET /api/apps/tasks/search": [staff],
  "PATCH /api/apps/tasks/order": [staff, { tasks: ":ownTodos" }],
  "GET /api/apps/tasks/task?id=:todoId": [staff],
  "POST /api/apps/tasks/task": [staff, { type: "task" }],
  "PATCH /api/apps/tasks/task": [staff, { id: ":todoId", task: ":titled" }],
  "DELETE /api/apps/tasks/task": [staff, { id: ":todoId" }],

  "GET /api/apps/file-manager": [staff],
  "POST /api/apps/file-manager/folders": [staff, { name: "Visas" }],
  "POST /api/apps/file-manager/files": [staff, { file: ":file" }],
  "GET /api/apps/file-manager/files/:ownFileId": [itsOwner],
};
