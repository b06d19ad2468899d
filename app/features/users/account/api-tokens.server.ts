import { and, eq } from "drizzle-orm";
import { z } from "zod";
import { sessions } from "~db/schema/users";
import { defineOperation, noInput } from "~/access/operation.server";
import { apiTokenPrefix, hashSecret, newSecret } from "~/access/sessions.server";
import { daysFrom } from "~/platform/days";
import { recordEvent } from "~/platform/events/record.server";
import { id, optional, text, wholeNumber } from "~/platform/input/fields.server";
import { forbidden, found, invalidField } from "~/platform/refusal";
import { transact } from "~/platform/transact.server";
import { revokeSessions } from "../sessions.server";
import { selectOwnSessions } from "./devices.server";

const isApiToken = eq(sessions.kind, "api_token");

export const listApiTokens = defineOperation({
  needs: "staff",
  input: noInput,

  run: async (context) =>
    (await selectOwnSessions(context, isApiToken)).map(
      ({ id, name, createdAt, lastActiveAt, expiresAt }) => ({
        id,
        name: name ?? "",
        lastUsedAt: lastActiveAt > createdAt ? lastActiveAt.toISOString() : null,
        expiresAt: expiresAt?.toISOString() ?? null,
      }),
    ),
});

export const createApiToken = defineOperation({
  needs: "staff",
  input: z.object({ name: text(80), days: optional(wholeNumber(1, 3650)) }),

  async run(context, { name, days }) {
    // A token that could make others would outlive being revoked.
    if (context.session?.kind === "api_token") throw forbidden();
    const [namesake] = await selectOwnSessions(context, eq(sessions.name, name));
    if (namesake) throw invalidField("name", "account.tokenNameTaken");

    const { userId } = context.actor;
    const token = apiTokenPrefix + newSecret();
    const createdAt = context.now();
    await transact(context.db, async (tx) => {
      await tx.insert(sessions).values({
        userId,
        kind: "api_token",
        name,
        secretHash: hashSecret(token),
        createdAt,
        lastActiveAt: createdAt,
        expiresAt: days ? daysFrom(createdAt, days) : null,
      });
      await recordEvent(tx, context, { type: "user.tokenCreated", userId });
    });
    return { token };
  },
});

export const revokeApiToken = defineOperation({
  needs: "staff",
  input: z.object({ tokenId: id }),

  async run(context, { tokenId }) {
    const { userId } = found(await selectOwnSessions(context, and(isApiToken, eq(sessions.id, tokenId))));
    await transact(context.db, async (tx) => {
      await revokeSessions(tx, context.now(), userId, tokenId);
      await recordEvent(tx, context, { type: "user.tokenRevoked", userId });
    });
  },
});
