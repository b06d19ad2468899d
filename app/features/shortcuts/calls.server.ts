import { z } from "zod";
import type { Visit } from "~/access/operation.server";
import { defineCall } from "~/http/calls/define.server";
import { parseInput } from "~/platform/input/parse.server";
import {
  addShortcut,
  listShortcuts,
  removeShortcut,
  shortcutFields,
  shortcutView,
  updateShortcut,
} from "./shortcuts.server";

const path = "/api/common/shortcuts";

const envelope = z.object({ shortcut: z.looseObject({}) });

/** On the wire the fields come inside `shortcut`, and the id beside it. */
const toInput = (_visit: Visit, values: Record<string, unknown>): Promise<Record<string, unknown>> =>
  Promise.resolve({ ...parseInput(envelope, values).shortcut, id: values.id });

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
    body: { schema: z.object({ shortcut: shortcutFields }), toInput },
    output: shortcutView,
  }),
  defineCall({
    method: "PATCH",
    path,
    summary: "Change the fields sent. Null if there is no such shortcut",
    operation: updateShortcut,
    body: { schema: z.object({ id: z.string(), shortcut: shortcutFields.partial() }), toInput },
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
