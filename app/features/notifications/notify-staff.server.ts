import type { SQL } from "drizzle-orm";
import type { Transaction } from "~db/client.server";
import { notifications } from "~db/schema/notifications";
import { can } from "~/access/actor";
import { listActors } from "~/access/load-actor.server";
import { inEachLanguage } from "~/i18n/languages";
import { announceNotification, wordsIn } from "./notify.server";
import { queuePushes } from "./push/send-push.server";
import { rules } from "./rules";

interface Notice {
  rule: "inquiryReceived" | "inquiryAssigned";
  link: string;
  description: string;
  /** A condition on `users`. */
  readers: SQL;
}

/** `notify` for what is on no contact's file yet, where the caller must say who sees it. */
export async function notifyStaff(
  tx: Transaction,
  event: { id: number; actorId: string | null; at: Date },
  { rule, link, description, readers }: Notice,
): Promise<void> {
  const rows = (await listActors(tx, readers))
    .filter((reader) => reader.userId !== event.actorId && can(reader, rules[rule].needs))
    .map(({ userId }) => ({
      userId,
      rule,
      link,
      eventId: event.id,
      titles: inEachLanguage((language) => wordsIn(language)(`rules.${rule}`)),
      descriptions: inEachLanguage(() => description),
      createdAt: event.at,
    }));
  if (rows.length === 0) return;

  const entries = await tx.insert(notifications).values(rows).onConflictDoNothing().returning();
  await queuePushes(tx, entries);
  for (const entry of entries) await announceNotification(tx, entry);
}
