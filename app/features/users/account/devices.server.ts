import Bowser from "bowser";
import { and, desc, eq, ne, type SQL } from "drizzle-orm";
import { z } from "zod";
import { sessions } from "~db/schema/users";
import { defineOperation, noInput, type Context } from "~/access/operation.server";
import { isLiveSession } from "~/access/sessions.server";
import { recordEvent } from "~/platform/events/record.server";
import { id } from "~/platform/input/fields.server";
import { limits } from "~/platform/limits";
import { inOneLine } from "~/platform/one-line";
import { found } from "~/platform/refusal";
import { transact } from "~/platform/transact.server";
import { revokeOtherDevices, revokeSessions } from "../sessions.server";

export function selectOwnSessions({ db, actor, now }: Context, where: SQL | undefined) {
  return db
    .select()
    .from(sessions)
    .where(and(eq(sessions.userId, actor.userId), isLiveSession(now()), where))
    .orderBy(desc(sessions.lastActiveAt))
    .limit(limits.pageSize);
}

const isDevice = and(ne(sessions.kind, "api_token"), eq(sessions.awaitsCode, false));

export const listDevices = defineOperation({
  needs: "signed-in",
  input: noInput,

  async run(context) {
    const devices = (await selectOwnSessions(context, isDevice)).map((session) => {
      const { browser, os, platform } = Bowser.parse(session.userAgent || "unknown");
      return {
        id: session.id,
        name: os.name ? inOneLine(browser.name, os.name) : null,
        kind: session.kind === "program" ? "program" : platform.type === "mobile" ? "phone" : "computer",
        address: session.address,
        lastActiveAt: session.lastActiveAt.toISOString(),
        isThisOne: session.id === context.sessionId,
      } as const;
    });
    return devices.sort((one, other) => Number(other.isThisOne) - Number(one.isThisOne));
  },
});

export const signOutDevice = defineOperation({
  needs: "signed-in",
  input: z.object({ deviceId: id }),

  async run(context, { deviceId }) {
    const { userId } = found(await selectOwnSessions(context, and(isDevice, eq(sessions.id, deviceId))));
    await transact(context.db, async (tx) => {
      await revokeSessions(tx, context.now(), userId, deviceId);
      await recordEvent(tx, context, { type: "user.deviceSignedOut", userId });
    });
  },
});

export const signOutOtherDevices = defineOperation({
  needs: "signed-in",
  input: noInput,

  run: (context) =>
    transact(context.db, async (tx) => {
      const { userId } = context.actor;
      await revokeOtherDevices(tx, context.now(), userId, context.sessionId);
      await recordEvent(tx, context, { type: "user.deviceSignedOut", userId });
    }),
});
