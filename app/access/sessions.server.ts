import { createHash, randomBytes } from "node:crypto";
import { and, eq, gt, inArray, isNull, type SQL } from "drizzle-orm";
import { sessions, users } from "~db/schema/users";
import type { Language } from "~/i18n/languages";
import type { Services } from "~/platform/runtime.server";
import type { Actor } from "./actor";
import { actorColumns, toActor } from "./load-actor.server";

export interface Session {
  id: string;
  actor: Actor;
  language: Language | null;
}

/** A call's token also opens a socket, but a socket's short-lived token makes no call. */
export type TokenAudience = "calls" | "socket";

export const newSecret = (): string => randomBytes(32).toString("base64url");

/** Only the hash is stored, so a copy of the database signs nobody in. */
export const hashSecret = (secret: string): string => createHash("sha256").update(secret).digest("hex");

async function listLiveSessions({ db, now }: Services, where: SQL): Promise<Session[]> {
  const rows = await db
    .select({ id: sessions.id, language: users.language, user: actorColumns })
    .from(sessions)
    .innerJoin(users, eq(users.id, sessions.userId))
    .where(
      and(where, isNull(sessions.revokedAt), gt(sessions.expiresAt, now()), isNull(users.deactivatedAt)),
    );
  return rows.map(({ user, ...session }) => ({ ...session, actor: toActor(user) }));
}

export const listSessionsById = (services: Services, ids: string[]): Promise<Session[]> =>
  listLiveSessions(services, inArray(sessions.id, ids));

export async function findSessionBySecret(services: Services, secret: string): Promise<Session | null> {
  const [session] = await listLiveSessions(services, eq(sessions.secretHash, hashSecret(secret)));
  return session ?? null;
}

export async function findSessionByToken(services: Services, token: string, audiences: TokenAudience[]) {
  const sessionId = await services.signer.verify(token, audiences, services.now());
  const [session] = sessionId ? await listSessionsById(services, [sessionId]) : [];
  return session ?? null;
}

/** The token in an `Authorization: Bearer …` header. */
export const readBearer = (header: string | null | undefined): string | undefined =>
  /^bearer\s+(\S+)$/i.exec(header ?? "")?.[1];
