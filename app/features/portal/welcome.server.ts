import { and, eq, isNull, lte } from "drizzle-orm";
import { NIL } from "uuid";
import { sessions } from "~db/schema/users";
import { visits } from "~db/schema/visits";
import { defineOperation, noInput } from "~/access/operation.server";
import { visibleTo } from "~/access/visibility.server";

const notYetWelcomed = (sessionId: string | null) =>
  and(eq(sessions.id, sessionId ?? NIL), isNull(sessions.welcomedAt));

/** For someone on their first visit, until they close it. Otherwise null. */
export const getWelcome = defineOperation({
  needs: "portal",
  input: noInput,

  async run({ db, actor, sessionId, firm }) {
    const visitCount = db.$count(visits, visibleTo(actor, visits.contactId));
    const [isDue] = await db
      .select({ id: sessions.id })
      .from(sessions)
      .where(and(notYetWelcomed(sessionId), lte(visitCount, 1)));
    return isDue ? { videoId: firm.welcomeVideoId } : null;
  },
});

export const dismissWelcome = defineOperation({
  needs: "portal",
  input: noInput,

  async run({ db, sessionId, now }) {
    await db.update(sessions).set({ welcomedAt: now() }).where(notYetWelcomed(sessionId));
  },
});
