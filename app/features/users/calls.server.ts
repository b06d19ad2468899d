import { z } from "zod";
import { defineCall } from "~/http/calls/define.server";
import { checkSignIn, getSocketToken, grantView, renewToken, signInForToken } from "./access-tokens.server";
import { getOwnUser } from "./profile.server";
import { signOut } from "./sign-out.server";
import { userView } from "./views.server";

export const userCalls = [
  defineCall({
    method: "POST",
    path: "/api/auth/sign-in",
    summary: "Sign in. Wrong credentials are answered 404 with the body `false`",
    operation: signInForToken,
    output: grantView,
    refusalBody: ({ code }) => (code === "auth.wrongCredentials" ? false : undefined),
  }),
  defineCall({
    method: "POST",
    path: "/api/auth/sign-in-with-token",
    summary: "Exchange a token for a fresh one",
    operation: renewToken,
    output: grantView,
  }),
  defineCall({
    method: "GET",
    path: "/api/auth/check",
    summary: "Whether the caller is signed in",
    operation: checkSignIn,
    output: z.boolean(),
  }),
  defineCall({
    method: "POST",
    path: "/api/auth/sign-out",
    summary: "End this session and close its sockets",
    operation: signOut,
    output: z.boolean(),
  }),
  defineCall({
    method: "GET",
    path: "/api/auth/socket-token",
    summary: "The realtime address, and a token that can open a socket there for one minute",
    operation: getSocketToken,
    output: z.object({ token: z.string(), url: z.string() }),
  }),
  defineCall({
    method: "GET",
    path: "/api/common/user",
    summary: "The signed-in user",
    operation: getOwnUser,
    output: userView,
  }),
];
