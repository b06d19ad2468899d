import { z } from "zod";
import { defineCall } from "~/http/calls/define.server";
import { signUpByCall } from "./sign-up.server";

export const signUpCalls = [
  defineCall({
    method: "POST",
    path: "/api/auth/sign-up",
    summary: "Create a lead's account, and mail the link that confirms it. A taken address is answered alike",
    operation: signUpByCall,
    output: z.boolean(),
    body: {
      toInput: (_visit, { name, ...values }) => Promise.resolve({ firstName: name, ...values }),
    },
  }),
];
