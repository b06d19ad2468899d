import { and, eq, gt, inArray, isNull, notExists, type SQL } from "drizzle-orm";
import { alias } from "drizzle-orm/pg-core";
import { z } from "zod";
import type { Transaction } from "~db/client.server";
import { notifications } from "~db/schema/notifications";
import { users } from "~db/schema/users";
import { allOf, subquery } from "~db/sql";
import { listActors } from "~/access/load-actor.server";
import type { Language } from "~/i18n/languages";
import { translators } from "~/i18n/translate.server";
import { daysFrom, minutesFrom } from "~/platform/days";
import { getFirm } from "~/platform/firm.server";
import type { Letter } from "~/platform/mail/letter.server";
import { queueMail } from "~/platform/mail/queue.server";
import { openSystemMail } from "~/platform/mail/system-mails.server";
import { defineJob } from "~/platform/queue/jobs.server";
import type { Services } from "~/platform/runtime.server";
import { transact } from "~/platform/transact.server";
import { loadChoices } from "./choices.server";
import { wordsIn } from "./notify.server";
import { choicesPath } from "./paths";
import { languageOfAbsent } from "./readers.server";
import { isUnseen, visibleEntries, type EntryRow } from "./records.server";
import { ruleNames, rules, subjectOf } from "./rules";
import { wordEntry } from "./views.server";

const graceMinutes = 10;
const restMinutes = 4 * 60;
const staleDays = 3;
const listedItems = 10;

const importantRules = ruleNames.filter((name) => rules[name].isImportant);
const mailed = alias(notifications, "mailed");

const awaitsMail = (now: Date): SQL =>
  allOf(
    isUnseen,
    isNull(notifications.mailedAt),
    inArray(notifications.rule, importantRules),
    gt(notifications.createdAt, daysFrom(now, -staleDays)),
  );

/** True for a row of `users` who may be sent a reminder now. */
const isRemindable = (now: Date): SQL =>
  allOf(
    eq(users.kind, "portal"),
    eq(users.awaitsConfirmation, false),
    notExists(
      subquery
        .select()
        .from(mailed)
        .where(and(eq(mailed.userId, users.id), gt(mailed.mailedAt, minutesFrom(now, -restMinutes)))),
    ),
  );

/** Gathers what each customer has left unseen into one mail. */
export const remindCustomers = defineJob({
  name: "remindCustomers",
  payload: z.unknown(),
  schedule: "*/5 * * * *",

  async run(services) {
    const now = services.now();
    const waiting = await services.db
      .selectDistinct({ userId: users.id })
      .from(notifications)
      .innerJoin(users, eq(users.id, notifications.userId))
      .where(and(awaitsMail(now), isRemindable(now)));
    for (const { userId } of waiting) await transact(services.db, (tx) => remind(tx, services, userId));
  },
});

async function remind(tx: Transaction, services: Services, userId: string): Promise<void> {
  const now = services.now();
  // Two workers take turns here, and the second finds that the mail has gone.
  const [user] = await tx.select().from(users).where(eq(users.id, userId)).for("no key update");
  const [actor] = await listActors(tx, allOf(eq(users.id, userId), isRemindable(now)));
  if (!actor || !user?.email) return;

  const wants = await loadChoices(tx, userId);
  const unseen = await tx
    .select()
    .from(notifications)
    .where(visibleEntries(actor, awaitsMail(now)))
    .orderBy(notifications.createdAt, notifications.id);
  const entries = unseen.filter(({ rule }) => wants(subjectOf(rule), "mail"));
  if (!entries.some(({ createdAt }) => createdAt <= minutesFrom(now, -graceMinutes))) return;

  const language = languageOfAbsent(user.language, await getFirm(tx));
  const letter = {
    ...(await openSystemMail(tx, "updates", language, { name: user.firstName, count: entries.length })),
    ...listUpdates(entries, language, services.settings.appUrl),
  };
  await queueMail(tx, { toAddress: user.email, toName: user.name, contactId: user.contactId }, letter, now);
  const entryIds = entries.map(({ id }) => id);
  await tx.update(notifications).set({ mailedAt: now }).where(inArray(notifications.id, entryIds));
}

function listUpdates(entries: EntryRow[], language: Language, site: string): Partial<Letter> {
  const t = wordsIn(language);
  const items = entries
    .slice(0, listedItems)
    .map((entry) => t(`reminder.items.${entry.panel}`, wordEntry(entry, language)));
  const unlisted = entries.length - items.length;

  return {
    items: unlisted > 0 ? [...items, t("reminder.more", { total: unlisted })] : items,
    action: { label: translators[language].t("mails:updates.action"), url: `${site}/app` },
    footnote: t("reminder.footnote", { url: site + choicesPath({ kind: "portal" }) }),
  };
}
