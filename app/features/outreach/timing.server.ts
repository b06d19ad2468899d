/** When promotions and payment reminders may go: the permitted hours and the frequency limit. */
import { and, eq, gte, isNull, lt, or, sql } from "drizzle-orm";
import { only, type Database, type Transaction } from "~db/client.server";
import { lockName } from "~db/locks";
import { messages } from "~db/schema/chats";
import { mails } from "~db/schema/mails";
import { outreach, outreachRules } from "~db/schema/outreach";
import { isAnyOf } from "~db/sql";
import { findOpeningOn } from "~/features/firm/business-days.server";
import { listPublicHolidays } from "~/features/firm/public-holidays.server";
import { addDays, dayIn } from "~/platform/days";
import type { Firm } from "~/platform/firm.server";
import { instantIn } from "~/platform/wall-clock";
import type { Channel, Delay, Later } from "./reasons";

export type Rules = typeof outreachRules.$inferSelect;

export async function storeRules(db: Database, changes: Partial<Rules>): Promise<Rules> {
  const set = { ...changes, singleton: true };
  return only(
    await db
      .insert(outreachRules)
      .values(set)
      .onConflictDoUpdate({ target: outreachRules.singleton, set })
      .returning(),
  );
}

export const readRules = async (db: Database): Promise<Rules> =>
  (await db.select().from(outreachRules))[0] ?? storeRules(db, {});

const daysSearched = 366;

/** The first permitted instant from this one on. A day on which only the firm closes is no bar. */
export async function findPermitted(
  rules: Rules,
  { timeZone, holidayCountry }: Firm,
  from: Date,
): Promise<Date> {
  const country = rules.skipsHolidays ? holidayCountry : null;
  for (let ahead = 0; ahead < daysSearched; ahead++) {
    const day = addDays(dayIn(timeZone, from), ahead);
    const opening = findOpeningOn(rules.hours, timeZone, day, from);
    if (opening && (await listPublicHolidays(country, day, day, "en")).length === 0) return opening;
  }
  throw new Error("The sending rules permit no hour at all");
}

/** Whoever counts against the frequency limit takes turns here, so that two at once cannot both pass. */
export const lockFrequency = (tx: Transaction): Promise<void> => lockName(tx, "outreach");

export interface Reader {
  contactId: string;
  matchKey: string;
}

export type Counted = Reader & { id: string; channel: Channel; at: Date };

/** What these people, or anyone at their addresses, have been sent lately or will be today. */
export function listCounted(db: Database, rules: Rules, { timeZone }: Firm, now: Date, readers: Reader[]) {
  const dayFromToday = (days: number): Date => instantIn(timeZone, addDays(dayIn(timeZone, now), days));
  const { id, contactId, matchKey, channel, at } = outreach;
  return db
    .select({ id, contactId, matchKey, channel, at })
    .from(outreach)
    .leftJoin(mails, eq(mails.id, outreach.mailId))
    .leftJoin(messages, eq(messages.id, outreach.messageId))
    .where(
      and(
        or(
          isAnyOf(
            contactId,
            readers.map((reader) => reader.contactId),
          ),
          isAnyOf(
            matchKey,
            readers.map((reader) => reader.matchKey),
          ),
        ),
        gte(at, dayFromToday(-rules.oneChannelDays)),
        lt(at, dayFromToday(1)),
        sql`${outreach.purpose} <> 'service'`,
        isNull(outreach.withheldFor),
        sql`coalesce(${mails.status}, ${messages.status}, 'sent') not in ('failed', 'unsent')`,
      ),
    );
}

export async function findClosure(rules: Rules, firm: Firm, now: Date): Promise<Later | null> {
  const until = await findPermitted(rules, firm, now);
  return until > now ? { status: "later", reason: "outsideHours", until } : null;
}

/** Days are the firm's calendar days, so a mail on Monday frees WhatsApp on the next Monday morning. */
export async function findExcess(
  rules: Rules,
  firm: Firm,
  now: Date,
  { contactId, matchKey, channel }: Reader & { channel: Channel },
  counted: Counted[],
): Promise<Later | null> {
  const theirs = counted.filter((each) => each.contactId === contactId || each.matchKey === matchKey);
  if (theirs.length === 0) return null;

  const today = dayIn(firm.timeZone, now);
  const wait = async (reason: Delay, day: string): Promise<Later> => ({
    status: "later",
    reason,
    until: await findPermitted(rules, firm, instantIn(firm.timeZone, day)),
  });
  const freeOn = theirs
    .filter((each) => each.channel !== channel)
    .map(({ at }) => addDays(dayIn(firm.timeZone, at), rules.oneChannelDays))
    .sort()
    .at(-1);
  if (freeOn && freeOn > today) return wait("otherChannel", freeOn);

  const sentToday = theirs.filter(({ at }) => dayIn(firm.timeZone, at) === today);
  return sentToday.length >= rules.mostPerDay ? wait("dailyLimit", addDays(today, 1)) : null;
}
