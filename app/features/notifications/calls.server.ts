import { z } from "zod";
import { defineCall, type AnyCall, type Call } from "~/http/calls/define.server";
import { enveloped } from "~/http/calls/envelope.server";
import { definePanelOperations, type PanelShape } from "./panel-operations.server";
import { messageFields, notificationFields } from "./posted-fields.server";
import { messageEntryView, notificationView, toMessageEntryView, toNotificationView } from "./views.server";

function definePanelCalls(shape: PanelShape<object>, view: z.ZodType<object>): AnyCall[] {
  const { panel, fields } = shape;
  const path = `/api/common/${panel}s`;
  const operations = definePanelOperations(shape);

  const naming = enveloped(panel, z.object({ id: z.string() }));
  /** Some clients send a bare `{id}`. */
  const namingEitherWay: Call["body"] = {
    ...naming,
    toInput: (visit, values) => naming.toInput(visit, { [panel]: values, ...values }),
  };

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
      body: enveloped(panel, fields),
      output: view,
    }),
    defineCall({
      method: "PATCH",
      path,
      summary: `Change a ${panel}. A missing one answers null`,
      operation: operations.update,
      body: enveloped(panel, fields, { withId: true }),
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
      body: namingEitherWay,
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
