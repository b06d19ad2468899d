import { inArray } from "drizzle-orm";
import type { TFunction } from "i18next";
import type { Transaction } from "~db/client.server";
import { notifications } from "~db/schema/notifications";
import { users } from "~db/schema/users";
import type { Actor } from "~/access/actor";
import { inEachLanguage, type Language } from "~/i18n/languages";
import { translators } from "~/i18n/translate.server";
import { publish } from "~/platform/live/publish.server";

/** The body on `/topic/notifications/{userId}`. */
export interface NotificationView {
  id: string;
  title: string;
  description: string;
  translations: Record<Language, string>;
  descriptionTranslations: Record<Language, string>;
  link: string;
  useRouter: boolean;
  icon: string | null;
  image: string | null;
  time: string;
  read: boolean;
}

declare module "~/platform/live/topics" {
  interface Bodies {
    notifications: NotificationView;
  }
}

interface Notice {
  rule: string;
  /** Found through the visibility rule. */
  recipients: Actor[];
  link: string;
  word: (t: TFunction<"notifications">, language: Language) => { title: string; description: string };
}

interface Cause {
  id: number;
  contactId: string;
  actorId: string | null;
  at: Date;
}

/** Tells each user once for an event and a rule. Nobody is told of what they did themselves. */
export async function notify(tx: Transaction, event: Cause, { rule, recipients, link, word }: Notice) {
  const texts = inEachLanguage((language) =>
    word(translators[language].getFixedT(null, "notifications"), language),
  );
  const titles = inEachLanguage((language) => texts[language].title);
  const descriptions = inEachLanguage((language) => texts[language].description);
  const { id: eventId, contactId, actorId, at: createdAt } = event;

  const userIds = recipients.map(({ userId }) => userId).filter((userId) => userId !== actorId);
  const readers = await tx
    .select({ userId: users.id, language: users.language })
    .from(users)
    .where(inArray(users.id, userIds));

  for (const { userId, language } of readers) {
    const [row] = await tx
      .insert(notifications)
      .values({ userId, eventId, contactId, rule, titles, descriptions, link, createdAt })
      .onConflictDoNothing()
      .returning({ id: notifications.id });
    if (!row) continue;

    const payload: NotificationView = {
      id: row.id,
      ...texts[language ?? "en"],
      translations: titles,
      descriptionTranslations: descriptions,
      link,
      useRouter: true,
      icon: null,
      image: null,
      time: createdAt.toISOString(),
      read: false,
    };
    await publish(tx, { topic: "notifications", payload, recipients: [userId], contactId });
  }
}
