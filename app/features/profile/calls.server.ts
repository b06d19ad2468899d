import { z } from "zod";
import { userView } from "~/features/users/views.server";
import { defineCall } from "~/http/calls/define.server";
import { updateOwnUser } from "./update-own-user.server";

export const profileCalls = [
  defineCall({
    method: "PATCH",
    path: "/api/common/user",
    summary: "Change the caller's name, status, language or time zone. Other fields of a user are ignored",
    operation: updateOwnUser,
    output: userView,
    body: {
      schema: z.object({ user: updateOwnUser.input }),
      toInput: (_visit, values) => Promise.resolve(z.looseObject({}).catch(values).parse(values.user)),
    },
  }),
];
