import { z } from "zod";
import { defineCall, type AnyCall, type Call } from "~/http/calls/define.server";
import { parseInput } from "~/platform/input/parse.server";
import { definePanelOperations, type PanelShape } from "./panel-operations.server";
import { messageFields, notificationFields } from "./posted-fields.server";
import { messageEntryView, notificationView, toMessageEntryView, toNotificationView } from "./views.server";

function definePanelCalls(shape: PanelShape<object>, view: z.ZodType<object>): AnyCall[] {
  const { panel, fields } = shape;
  const path = `/api/common/${panel}s`;
  const operations = definePanelOperations(shape);

  /** The fields come inside one named for the panel. Taken out of it, each gets an error of its own. */
  const wrapped = (schema: z.ZodObject, { mayBeBare = false } = {}): Call["body"] => ({
    schema,
    toInput(_visit, values) {
      const wrapper = z.object({ [panel]: z.looseObject({}) });
      const inner = mayBeBare && !(panel in values) ? {} : parseInput(wrapper, values)[panel];
      return Promise.resolve({ ...inner, ...("id" in values && { id: values.id }) });
    },
  });

  return [
    defineCall({
      method: "GET",
      path,
      summary: `The caller's ${panel}s, newest first. It gives 100 at a time: \`page\` asks for the next`,
      operation: operations.list,
      output: z.array(view),
    }),
    defineCall({
      method: "POST",
      path,
      summary: `Add a ${panel} to the caller's own panel`,
      operation: operations.create,
      body: wrapped(z.object({ [panel]: fields })),
      output: view,
    }),
    defineCall({
      method: "PATCH",
      path,
      summary: `Change a ${panel}. A missing one answers null`,
      operation: operations.update,
      body: wrapped(z.object({ id: z.string(), [panel]: fields })),
      output: view.nullable(),
    }),
    defineCall({
      method: "DELETE",
      path,
      summary: `Delete a ${panel}. A missing one answers true as well`,
      operation: operations.remove,
      output: z.boolean(),
    }),
    defineCall({
      method: "GET",
      path: `${path}/mark-all-as-read`,
      summary: `Mark every ${panel} as read and seen. It takes a bearer token, and no cookie`,
      operation: operations.markAll,
      output: z.boolean(),
    }),
    defineCall({
      method: "POST",
      path: `${path}/toggle-read-status`,
      summary: `Turn a ${panel} from unread to read, or back. A missing one answers null`,
      operation: operations.toggle,
      body: wrapped(z.object({ [panel]: z.object({ id: z.string() }) }), { mayBeBare: true }),
      output: view.nullable(),
    }),
  ];
}

export const notificationCalls = [
  ...definePanelCalls(
    { panel: "message", fields: messageFields, toView: toMessageEntryView },
    messageEntryView,
  ),
  ...definePanelCalls(
    { panel: "notification", fields: notificationFields, toView: toNotificationView },
    notificationView,
  ),
];
