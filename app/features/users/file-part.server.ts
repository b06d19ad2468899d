import { eq, inArray } from "drizzle-orm";
import { repoint } from "~db/repoint";
import { oneTimeTokens, recoveryCodes, sessions, users } from "~db/schema/users";
import { visits } from "~db/schema/visits";
import type { FilePart } from "~/access/file-part.server";
import { dropFiles } from "~/platform/files/keep.server";
import { disconnect } from "~/platform/live/publish.server";
import { inOneLine } from "~/platform/one-line";
import { releaseEmail } from "./emails.server";
import { revokeSessions } from "./sessions.server";

export const accountPart: FilePart = {
  tables: [users, sessions, recoveryCodes, oneTimeTokens, visits],

  /** One sign-in remains. The other account is closed, and stays only as the author of what it wrote. */
  async merge(tx, merge, { now }) {
    const accounts = await tx
      .select()
      .from(users)
      .where(inArray(users.contactId, [merge.sourceId, merge.targetId]));
    // An address that was never proved must not become a way into someone's file.
    const usable = accounts.filter((account) => account.email && !account.awaitsConfirmation);
    const kept = usable.find(({ contactId }) => contactId === merge.accountOf) ?? usable[0];

    for (const { id, deactivatedAt } of accounts.filter((account) => account !== kept)) {
      await releaseEmail(tx, id);
      await revokeSessions(tx, now(), id);
      await tx
        .update(users)
        .set({ deactivatedAt: deactivatedAt ?? now() })
        .where(eq(users.id, id));
    }
    await repoint(tx, merge, users.contactId, visits.contactId);
    if (!kept) return;
    await tx.update(users).set({ deactivatedAt: null }).where(eq(users.id, kept.id));
    await disconnect(tx, [kept.id]);
  },

  async erase(tx, contactIds, { now }) {
    const accounts = await tx.select().from(users).where(inArray(users.contactId, contactIds));
    const userIds = accounts.map(({ id }) => id);
    await tx
      .update(users)
      .set({
        email: null,
        username: null,
        passwordHash: null,
        googleSubject: null,
        twoFactorSecret: null,
        twoFactorSince: null,
        avatarId: null,
        language: null,
        timeZone: null,
        deactivatedAt: now(),
      })
      .where(inArray(users.id, userIds));
    for (const table of [sessions, recoveryCodes, oneTimeTokens])
      await tx.delete(table).where(inArray(table.userId, userIds));
    await tx.delete(visits).where(inArray(visits.contactId, contactIds));
    await dropFiles(
      tx,
      accounts.map(({ avatarId }) => avatarId),
    );
    await disconnect(tx, userIds);
  },

  sections: [
    {
      name: "signIns",
      needs: "customers:list",
      async list({ db }, contactId) {
        const { email, avatarId } = users;
        const { createdAt: at, address, userAgent } = sessions;
        const rows = await db
          .select({ email, avatarId, at, address, userAgent })
          .from(sessions)
          .innerJoin(users, eq(users.id, sessions.userId))
          .where(eq(users.contactId, contactId))
          .orderBy(at);
        return rows.map(({ avatarId: fileId, ...record }) => ({
          record,
          at: record.at,
          text: inOneLine(record.email, record.address),
          fileIds: [fileId],
        }));
      },
    },
  ],
};
