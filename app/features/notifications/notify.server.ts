import { and, eq, inArray, lte, sql, type SQL } from "drizzle-orm";
import type { TFunction } from "i18next";
import type { Transaction } from "~db/client.server";
import { notifications } from "~db/schema/notifications";
import { users } from "~db/schema/users";
import { withKeptPlan } from "~db/sql";
import { can } from "~/access/actor";
import { listActors } from "~/access/load-actor.server";
import { listViewers } from "~/access/visibility.server";
import { inEachLanguage, type Language } from "~/i18n/languages";
import { translators } from "~/i18n/translate.server";
import { publish, type LiveEvent } from "~/platform/live/publish.server";
import { excerpt } from "~/platform/one-line";
import { queuePushes } from "./push/send-push.server";
import type { Arrival, EntryRow } from "./records.server";
import { rules, subjectOf, type RuleName } from "./rules";
import { toNotificationView, wordEntry } from "./views.server";

type MessageRule = "customerWrote" | "colleagueNoted" | "colleagueWrote" | "mentioned" | "firmWrote";

interface Notice<Rule extends RuleName> {
  rule: Rule;
  link: string;
  /** Keeps it to this user. By default it goes to all who see the contact and meet the rule's needs. */
  userId?: string;
  userIds?: string[];
  /** Keeps it to this user, unless there is none or they could not open it. */
  responsibleId?: string | null;
}

interface Cause {
  /** Null for what concerns no one contact. */
  contactId: string | null;
  actorId: string | null;
  at: Date;
}

interface ChatMessage extends Cause {
  id: string;
  body: string;
  fileName: string | null;
  authorName: string;
  /** The contact or the group whose chat it is in. */
  place: string | null;
}

type Wording = (language: Language, t: TFunction<"notifications">) => string;

export const wordsIn = (language: Language): TFunction<"notifications"> =>
  translators[language].getFixedT(null, "notifications");

const translate = (word: Wording): Record<Language, string> =>
  inEachLanguage((language) => word(language, wordsIn(language)));

/** Adds to the notifications panel, once for an event, a rule and a reader. */
export async function notify(
  tx: Transaction,
  event: Cause & { id: number },
  notice: Notice<Exclude<RuleName, MessageRule>> & { describe: Wording },
): Promise<void> {
  // The worker may be behind, and what came before an account was made is no news to it.
  const readerIds = await chooseReaders(tx, event, notice, lte(users.createdAt, event.at));
  const entries = await addEntries(tx, readerIds, event, notice, {
    eventId: event.id,
    titles: translate((_language, t) => t(`rules.${notice.rule}`)),
    descriptions: translate(notice.describe),
  });
  for (const entry of entries) await announceNotification(tx, entry);
}

/** Adds to the messages panel. Called under the chat's lock, so that no reading can come before the entry. */
export async function notifyOfMessage(
  tx: Transaction,
  message: ChatMessage,
  notice: Notice<MessageRule>,
): Promise<void> {
  const { fileName } = message;
  const body = excerpt(message.body);
  const entries = await addEntries(tx, await chooseReaders(tx, message, notice), message, notice, {
    panel: "message",
    messageId: message.id,
    titles: translate((_language, t) => nameSender(message, notice.rule, t)),
    descriptions: translate(
      (_language, t) => body || (fileName ? t("attachment", { name: fileName }) : t("newMessage.body")),
    ),
  });

  const texts = inEachLanguage((language) => ({
    title: wordsIn(language)("newMessage.title"),
    description: body || wordsIn(language)("newMessage.body"),
  }));
  await publish(tx, ...entries.map((entry) => arrivalOf(entry, texts)));
}

function nameSender(
  { authorName: author, place }: ChatMessage,
  rule: MessageRule,
  t: TFunction<"notifications">,
) {
  if (rule === "colleagueNoted") return t("note", { author, contact: place });
  if (rule === "mentioned") return t("mention", { author, contact: place });
  return rule === "colleagueWrote" && place ? `${author} · ${place}` : author;
}

export async function announceNotification(tx: Transaction, entry: EntryRow): Promise<void> {
  const { userId, contactId } = entry;
  const [reader] = await tx.select({ language: users.language }).from(users).where(eq(users.id, userId));
  const payload = toNotificationView({ entry }, reader?.language ?? "en");
  const texts = inEachLanguage((language) => wordEntry(entry, language));
  await publish(
    tx,
    { topic: "notifications", payload, recipients: [userId], contactId },
    arrivalOf(entry, texts),
  );
}

/** Nobody is told of what they did themselves. */
async function chooseReaders(
  tx: Transaction,
  { contactId, actorId }: Cause,
  { rule, userId, userIds = userId ? [userId] : undefined, responsibleId }: Notice<RuleName>,
  where?: SQL,
): Promise<string[]> {
  const among = and(userIds && inArray(users.id, userIds), where);
  const viewers = await (contactId ? listViewers(tx, contactId, among) : listActors(tx, among ?? sql`true`));
  const able = viewers.filter((viewer) => can(viewer, rules[rule].needs)).map((viewer) => viewer.userId);
  const readerIds = responsibleId && able.includes(responsibleId) ? [responsibleId] : able;
  return readerIds.filter((readerId) => readerId !== actorId);
}

async function addEntries(
  tx: Transaction,
  readerIds: string[],
  { contactId, at: createdAt }: Cause,
  { rule, link }: Notice<RuleName>,
  content: Pick<
    typeof notifications.$inferInsert,
    "panel" | "eventId" | "messageId" | "titles" | "descriptions"
  >,
): Promise<EntryRow[]> {
  if (readerIds.length === 0) return [];
  const query = tx
    .insert(notifications)
    .values(readerIds.map((userId) => ({ userId, contactId, rule, link, createdAt, ...content })))
    .onConflictDoNothing()
    .returning();
  const entries = await (readerIds.length === 1 ? withKeptPlan(query) : query);
  await queuePushes(tx, entries);
  return entries;
}

function arrivalOf({ id, panel, rule, userId, contactId }: EntryRow, texts: Arrival["texts"]): LiveEvent {
  const arrival = { id, panel, subject: subjectOf(rule), texts };
  return { topic: "news", payload: { arrival }, recipients: [userId], contactId };
}
