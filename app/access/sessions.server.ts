import { createHash, randomBytes } from "node:crypto";
import { and, eq, gt, isNull, or, sql, type SQL, type SQLWrapper } from "drizzle-orm";
import type { Database } from "~db/client.server";
import { firm } from "~db/schema/firm";
import { sessions, users } from "~db/schema/users";
import { allOf } from "~db/sql";
import { defineStatement } from "~db/statement";
import type { Language } from "~/i18n/languages";
import { firmVersion } from "~/platform/firm.server";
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
  firmVersion: string;
}

/** A call's token also opens a socket, but a socket's short-lived token makes no call. */
type TokenAudience = "calls" | "socket";

export const apiTokenPrefix = "tramite_";

export const newSecret = (): string => randomBytes(32).toString("base64url");

/** Only the hash is stored, so a copy of the database signs nobody in. */
export const hashSecret = (secret: string): string => createHash("sha256").update(secret).digest("hex");

export const isLiveSession = (now: Date | SQLWrapper): SQL =>
  allOf(isNull(sessions.revokedAt), or(isNull(sessions.expiresAt), gt(sessions.expiresAt, now)));

const atNow = sql`${sql.placeholder("now")}::timestamptz`;

const hold = sql<Hold | null>`case
  when ${sessions.awaitsCode} then 'code'
  when ${users.kind} = 'portal' then null
  when ${sessions.lockedAt} is not null or ${sessions.kind} = 'browser'
    and ${sessions.lastActiveAt} + make_interval(mins => ${firm.idleMinutes}) <= ${atNow} then 'lock'
  when ${firm.requiresTwoFactor} and ${users.twoFactorSince} is null then 'enrolment'
end`;

function selectLiveSessions(db: Database, where: SQL) {
  const { timeZone, theme, scheme, layout } = users;
  return db
    .select({
      id: sessions.id,
      kind: sessions.kind,
      hold,
      lastActiveAt: sessions.lastActiveAt,
      language: users.language,
      preferences: { timeZone, theme, scheme, layout },
      firmVersion,
      user: actorColumns,
    })
    .from(sessions)
    .innerJoin(users, eq(users.id, sessions.userId))
    .crossJoin(firm)
    .where(and(where, isLiveSession(atNow), isNull(users.deactivatedAt)));
}

type SessionRow = Awaited<ReturnType<typeof selectLiveSessions>>[number];

const toSession = ({ user, ...session }: SessionRow): Session => ({ ...session, actor: toActor(user) });

const key = sql.placeholder("key");
const byId = defineStatement((db) => selectLiveSessions(db, eq(sessions.id, key)));
const byIds = defineStatement((db) => selectLiveSessions(db, sql`${sessions.id} = any(${key})`));
const bySecretHash = defineStatement((db) => selectLiveSessions(db, eq(sessions.secretHash, key)));

async function listLiveSessions({ db, now }: Services, statement: typeof byId, wanted: string | string[]) {
  return (await statement(db, { key: wanted, now: now().toISOString() })).map(toSession);
}

/** Those of these sessions that may act now. */
export async function listOpenSessions(services: Services, ids: string[]): Promise<Session[]> {
  return (await listLiveSessions(services, byIds, ids)).filter((session) => !session.hold);
}

/** The session may be held. */
export async function findSessionBySecret(services: Services, secret: string): Promise<Session | null> {
  return (await listLiveSessions(services, bySecretHash, hashSecret(secret)))[0] ?? null;
}

/** By a signed token or a named API token. The session may be held. */
export async function findSessionByToken(
  services: Services,
  token: string,
  audiences: TokenAudience[],
  findById = async (id: string): Promise<Session | null> =>
    (await listLiveSessions(services, byId, id))[0] ?? null,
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
