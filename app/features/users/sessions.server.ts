import { and, eq, isNull } from "drizzle-orm";
import { only, type Transaction } from "~db/client.server";
import { sessions, users } from "~db/schema/users";
import { visits } from "~db/schema/visits";
import type { Actor } from "~/access/actor";
import type { Visit } from "~/access/operation.server";
import { hashSecret, newSecret } from "~/access/sessions.server";
import { daysFrom } from "~/platform/days";
import { recordEvent } from "~/platform/events/record.server";
import { disconnect } from "~/platform/live/publish.server";

export interface NewSession {
  id: string;
  userId: string;
  kind: Actor["kind"];
  /** Goes in the cookie. Only its hash is kept. */
  secret: string;
  expiresAt: Date;
}

/** Customers rarely remember a password, and their phone is their own. */
const sessionDays = (kind: Actor["kind"]): number => (kind === "portal" ? 90 : 7);

export async function startSession(tx: Transaction, visit: Visit, userId: string): Promise<NewSession> {
  const { kind, contactId } = only(await tx.select().from(users).where(eq(users.id, userId)));
  const secret = newSecret();
  const createdAt = visit.now();
  const expiresAt = daysFrom(createdAt, sessionDays(kind));
  const { id } = only(
    await tx
      .insert(sessions)
      .values({
        userId,
        kind: visit.source === "call" ? "program" : "browser",
        secretHash: hashSecret(secret),
        createdAt,
        lastActiveAt: createdAt,
        expiresAt,
      })
      .returning({ id: sessions.id }),
  );
  if (contactId) await tx.insert(visits).values({ contactId, at: createdAt });
  await recordEvent(tx, { ...visit, actor: { userId } }, { type: "user.signedIn", userId });
  return { id, userId, kind, secret, expiresAt };
}

/** Ends one session of a user, or all of them, and closes the sockets that they opened. */
export async function revokeSessions(tx: Transaction, at: Date, userId: string, sessionId?: string) {
  const which = and(eq(sessions.userId, userId), sessionId ? eq(sessions.id, sessionId) : undefined);
  await tx
    .update(sessions)
    .set({ revokedAt: at })
    .where(and(which, isNull(sessions.revokedAt)));
  await disconnect(tx, [userId], sessionId);
}
