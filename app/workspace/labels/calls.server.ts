import { z } from "zod";
import { defineCall, type AnyCall } from "~/http/calls/define.server";
import { enveloped } from "~/http/calls/envelope.server";
import { labelTitle, labelView, type Labels } from "./labels.server";

/** The address book, the inventory and the to-do list document their tags alike. */
export function tagCalls({ list, add, rename, remove }: Labels, listPath: string, path: string): AnyCall[] {
  const fields = z.object({ title: labelTitle });
  return [
    defineCall({
      method: "GET",
      path: listPath,
      summary: "The caller's tags, newest first",
      operation: list,
      output: z.array(labelView),
    }),
    defineCall({
      method: "POST",
      path,
      summary: "Add a tag",
      operation: add,
      body: enveloped("tag", fields),
      output: labelView,
    }),
    defineCall({
      method: "PATCH",
      path,
      summary: "Rename a tag. Null if there is no such tag",
      operation: rename,
      body: enveloped("tag", fields.partial(), { withId: true }),
      output: labelView.nullable(),
    }),
    defineCall({
      method: "DELETE",
      path,
      summary: "Delete a tag, and take it off everything. True even if there was none",
      operation: remove,
      output: z.boolean(),
    }),
  ];
}
