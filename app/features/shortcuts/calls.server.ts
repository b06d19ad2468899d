import { z } from "zod";
import { defineCall } from "~/http/calls/define.server";
import { enveloped } from "~/http/calls/envelope.server";
import {
  addShortcut,
  listShortcuts,
  removeShortcut,
  shortcutFields,
  shortcutView,
  updateShortcut,
} from "./shortcuts.server";

const path = "/api/common/shortcuts";

export const shortcutCalls = [
  defineCall({
    method: "GET",
    path,
    summary: "The caller's shortcuts, oldest first",
    operation: listShortcuts,
    output: z.array(shortcutView),
  }),
  defineCall({
    method: "POST",
    path,
    summary: "Add a shortcut",
    operation: addShortcut,
    body: enveloped("shortcut", shortcutFields),
    output: shortcutView,
  }),
  defineCall({
    method: "PATCH",
    path,
    summary: "Change the fields sent. Null if there is no such shortcut",
    operation: updateShortcut,
    body: enveloped("shortcut", shortcutFields.partial(), { withId: true }),
    output: shortcutView.nullable(),
  }),
  defineCall({
    method: "DELETE",
    path,
    summary: "Remove a shortcut. True even if there was none",
    operation: removeShortcut,
    output: z.boolean(),
  }),
];
