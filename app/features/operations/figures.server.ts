import { and, eq, gt, inArray, isNull, max, or } from "drizzle-orm";
import { only, type Database } from "~db/client.server";
import { backups } from "~db/schema/backups";
import { mails } from "~db/schema/mails";

export async function getLastGoodBackup(db: Database): Promise<Date | null> {
  return only(
    await db
      .select({ at: max(backups.finishedAt) })
      .from(backups)
      .where(isNull(backups.error)),
  ).at;
}

export async function countStuckMails(db: Database): Promise<number> {
  const isPutOff = and(eq(mails.status, "queued"), gt(mails.attempts, 0));
  return db.$count(mails, or(isPutOff, inArray(mails.status, ["failed", "unknown"])));
}
