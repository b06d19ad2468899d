import { and, eq, isNull, ne, type SQL } from "drizzle-orm";
import { only, type Transaction } from "~db/client.server";
import { sessions, users } from "~db/schema/users";
import { visits } from "~db/schema/visits";
import { allOf } from "~db/sql";
import type { Actor } from "~/access/actor";
import type { Visit } from "~/access/operation.server";
import { hashSecret, newSecret } from "~/access/sessions.server";
import { daysFrom, minutesFrom } from "~/platform/days";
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

const minutesToGiveCode = 15;

/** What someone does to their own account before they have a session is still their doing. */
export const asUser = (visit: Visit, userId: string) => ({ ...visit, actor: { userId } });

/** Every way in ends here, so that a user who has codes gets nothing until they have given one. */
export async function startSession(
  tx: Transaction,
  visit: Visit,
  userId: string,
  { gaveCode = false } = {},
): Promise<NewSession> {
  const { kind, contactId, twoFactorSince } = only(await tx.select().from(users).where(eq(users.id, userId)));
  const awaitsCode = twoFactorSince !== null && !gaveCode;
  const secret = newSecret();
  const at = visit.now();
  const expiresAt = awaitsCode ? minutesFrom(at, minutesToGiveCode) : daysFrom(at, sessionDays(kind));
  const { id } = only(
    await tx
      .insert(sessions)
      .values({
        userId,
        kind: visit.source === "call" ? "program" : "browser",
        secretHash: hashSecret(secret),
        userAgent: visit.userAgent?.slice(0, 500),
        address: visit.clientAddress,
        awaitsCode,
        createdAt: at,
        lastActiveAt: at,
        expiresAt,
      })
      .returning({ id: sessions.id }),
  );

  await leaveBrowser(tx, visit);
  if (!awaitsCode) await recordEvent(tx, asUser(visit, userId), { type: "user.signedIn", userId });
  if (!awaitsCode && contactId) await tx.insert(visits).values({ contactId, at });
  return { id, userId, kind, secret, expiresAt };
}

/** Phones are shared, and whoever was signed in on this one is about to lose its cookie. */
export async function leaveBrowser(tx: Transaction, { session, source, now }: Visit): Promise<void> {
  if (session && source === "page") await revokeSessions(tx, now(), session.actor.userId, session.id);
}

function revoke(tx: Transaction, revokedAt: Date, which: SQL) {
  return tx
    .update(sessions)
    .set({ revokedAt })
    .where(and(which, isNull(sessions.revokedAt)))
    .returning({ id: sessions.id });
}

/** Ends one session of a user, or all of them and their API tokens, and closes the sockets that they opened. */
export async function revokeSessions(tx: Transaction, at: Date, userId: string, sessionId?: string) {
  await revoke(
    tx,
    at,
    allOf(eq(sessions.userId, userId), sessionId ? eq(sessions.id, sessionId) : undefined),
  );
  await disconnect(tx, [userId], sessionId);
}

/** Signs a user out everywhere but here. API tokens stay, since each is revoked by name. */
export async function revokeOtherDevices(tx: Transaction, at: Date, userId: string, keptId: string | null) {
  const others = allOf(
    eq(sessions.userId, userId),
    ne(sessions.kind, "api_token"),
    keptId ? ne(sessions.id, keptId) : undefined,
  );
  for (const { id } of await revoke(tx, at, others)) await disconnect(tx, [userId], id);
}
