import { z } from "zod";
import { challengeView, getCaptcha } from "~/access/captcha.server";
import { defineCall } from "~/http/calls/define.server";
import {
  checkSignIn,
  getSocketToken,
  grantView,
  renewToken,
  signInForToken,
  unlockForToken,
} from "./access-tokens.server";
import { downloadAvatar } from "./account/avatar.server";
import { requestResetLink } from "./links/request.server";
import { resetPassword } from "./links/set-password.server";
import { lockSession, reportActivity } from "./lock.server";
import { getOwnUser } from "./profile.server";
import { isWrongCredentials } from "./sign-in.server";
import { signOut } from "./sign-out.server";
import { userView } from "./views.server";

const falseWhenWrong = (refusal: unknown): false | undefined =>
  isWrongCredentials(refusal) ? false : undefined;

export const userCalls = [
  defineCall({
    method: "POST",
    path: "/api/auth/sign-in",
    summary: "Sign in. Wrong credentials are answered 404 with the body `false`",
    operation: signInForToken,
    output: grantView,
    refusalBody: falseWhenWrong,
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
    method: "POST",
    path: "/api/auth/forgot-password",
    summary: "Mail a link that resets the password. An unknown address is answered alike",
    operation: requestResetLink,
    output: z.boolean(),
  }),
  defineCall({
    method: "POST",
    path: "/api/auth/reset-password",
    summary: "Set a new password with the token from that link",
    operation: resetPassword,
    output: z.boolean(),
  }),
  defineCall({
    method: "POST",
    path: "/api/auth/lock-session",
    summary: "Hold this session until it is unlocked",
    operation: lockSession,
    output: z.boolean(),
  }),
  defineCall({
    method: "POST",
    path: "/api/auth/unlock-session",
    summary: "Unlock the caller's session, or else sign in. Wrong credentials are answered 404 with `false`",
    operation: unlockForToken,
    output: grantView,
    refusalBody: falseWhenWrong,
  }),
  defineCall({
    method: "POST",
    path: "/api/auth/activity",
    summary: "Keep a browser's session from going idle",
    operation: reportActivity,
    output: z.boolean(),
  }),
  defineCall({
    method: "GET",
    path: "/api/auth/captcha",
    summary: "An ALTCHA challenge for a public form",
    operation: getCaptcha,
    output: challengeView,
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
  defineCall({
    method: "GET",
    path: "/api/v1/users/{userId}/avatar/{avatarId}",
    summary: "A user's picture",
    operation: downloadAvatar,
    output: "file",
  }),
];
