import { createHash, randomBytes } from "node:crypto";
import { and, eq, gt, inArray, isNull, or, sql, type SQL } from "drizzle-orm";
import { firm } from "~db/schema/firm";
import { sessions, users } from "~db/schema/users";
import { allOf, withKeptPlan } from "~db/sql";
import type { Language } from "~/i18n/languages";
import { Refusal, unauthenticated } from "~/platform/refusal";
import type { Services } from "~/platform/runtime.server";
import type { Actor } from "./actor";
import { actorColumns, toActor } from "./load-actor.server";

/** What stands between a session and its user's rights: a code, setting codes up, or the lock screen. */
export type Hold = "code" | "enrolment" | "lock";

export type Preferences = Pick<typeof users.$inferSelect, "timeZone" | "theme" | "scheme" | "layout">;

export interface Session {
  id: string;
  kind: typeof sessions.$inferSelect.kind;
  actor: Actor;
  hold: Hold | null;
  lastActiveAt: Date;
  language: Language | null;
  preferences: Preferences;
}

/** A call's token also opens a socket, but a socket's short-lived token makes no call. */
export type TokenAudience = "calls" | "socket";

export const apiTokenPrefix = "tramite_";

export const newSecret = (): string => randomBytes(32).toString("base64url");

/** Only the hash is stored, so a copy of the database signs nobody in. */
export const hashSecret = (secret: string): string => createHash("sha256").update(secret).digest("hex");

export const isLiveSession = (now: Date): SQL =>
  allOf(isNull(sessions.revokedAt), or(isNull(sessions.expiresAt), gt(sessions.expiresAt, now)));

const holdAt = (now: Date): SQL<Hold | null> => sql`case
  when ${sessions.awaitsCode} then 'code'
  when ${users.kind} = 'portal' then null
  when ${sessions.lockedAt} is not null or ${sessions.kind} = 'browser'
    and ${sessions.lastActiveAt} + make_interval(mins => ${firm.idleMinutes}) <= ${now.toISOString()} then 'lock'
  when ${firm.requiresTwoFactor} and ${users.twoFactorSince} is null then 'enrolment'
end`;

function selectLiveSessions({ db, now }: Services, where: SQL) {
  const { timeZone, theme, scheme, layout } = users;
  return db
    .select({
      id: sessions.id,
      kind: sessions.kind,
      hold: holdAt(now()),
      lastActiveAt: sessions.lastActiveAt,
      language: users.language,
      preferences: { timeZone, theme, scheme, layout },
      user: actorColumns,
    })
    .from(sessions)
    .innerJoin(users, eq(users.id, sessions.userId))
    .crossJoin(firm)
    .where(and(where, isLiveSession(now()), isNull(users.deactivatedAt)));
}

type SessionRow = Awaited<ReturnType<typeof selectLiveSessions>>[number];

const toSession = ({ user, ...session }: SessionRow): Session => ({ ...session, actor: toActor(user) });

async function findLiveSession(services: Services, where: SQL): Promise<Session | null> {
  const [row] = await withKeptPlan(selectLiveSessions(services, where));
  return row ? toSession(row) : null;
}

/** Those of these sessions that may act now. */
export async function listOpenSessions(services: Services, ids: string[]): Promise<Session[]> {
  return (await selectLiveSessions(services, inArray(sessions.id, ids)))
    .filter(({ hold }) => !hold)
    .map(toSession);
}

/** The session may be held. */
export function findSessionBySecret(services: Services, secret: string): Promise<Session | null> {
  return findLiveSession(services, eq(sessions.secretHash, hashSecret(secret)));
}

/** By a signed token or a named API token. The session may be held. */
export async function findSessionByToken(
  services: Services,
  token: string,
  audiences: TokenAudience[],
  findById = (id: string) => findLiveSession(services, eq(sessions.id, id)),
): Promise<Session | null> {
  if (token.startsWith(apiTokenPrefix)) return findSessionBySecret(services, token);

  const sessionId = await services.signer.verify(token, audiences, services.now());
  return sessionId ? findById(sessionId) : null;
}

const holdErrors = {
  code: "auth.codeNeeded",
  enrolment: "auth.enrolmentNeeded",
  lock: "auth.locked",
} as const;

export const heldFor = (hold: Hold): Refusal => new Refusal(401, holdErrors[hold]);

/** For the few operations that are about the session itself, each of which may lift one kind of hold. */
export function requireSession({ session }: { session?: Session | null }, lifted?: Hold): Session {
  if (!session) throw unauthenticated();
  if (session.hold && session.hold !== lifted) throw heldFor(session.hold);
  return session;
}

/** Keeps a session from going idle. It writes at most twice a minute. */
export async function noteActivity({ db, now }: Services, session: Session): Promise<void> {
  const isFresh = now().getTime() - session.lastActiveAt.getTime() < 30_000;
  if (session.hold || isFresh) return;
  await db.update(sessions).set({ lastActiveAt: now() }).where(eq(sessions.id, session.id));
}

/** The token in an `Authorization: Bearer …` header. */
export const readBearer = (header: string | null | undefined): string | undefined =>
  /^bearer\s+(\S+)$/i.exec(header ?? "")?.[1];
