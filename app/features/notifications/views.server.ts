import { z } from "zod";
import { languages, localize, type Language } from "~/i18n/languages";
import type { Entry, EntryRow } from "./records.server";

/** A text by language. `plain` is what a caller posted in no language, and `body` a posted message's. */
export type Texts = Partial<Record<Language | "plain" | "body", string>>;

const translations = z.partialRecord(z.enum(languages), z.string());

const entryView = z.object({
  id: z.string(),
  title: z.string(),
  description: z.string(),
  link: z.string().nullable(),
  useRouter: z.boolean().describe("Whether the link is a page of this site"),
  image: z.string().nullable(),
  time: z.iso.datetime(),
  read: z.boolean(),
});

export const notificationView = entryView.extend({
  translations,
  descriptionTranslations: translations,
  icon: z.string().nullable(),
});

export const messageEntryView = entryView.extend({
  body: z.string().describe("Plain text"),
  createdAt: z.iso.datetime(),
  seen: z.boolean(),
  userId: z.string().describe("Who wrote it"),
  chatId: z.string().nullable(),
  stepId: z.string().nullable(),
});

type NotificationView = z.infer<typeof notificationView>;

declare module "~/platform/live/topics" {
  interface Bodies {
    notifications: NotificationView;
  }
}

const inLanguage = (texts: Texts, language: Language): string =>
  texts[language] ?? texts.plain ?? texts.body ?? localize(texts, language);

const translationsIn = ({ plain, body, ...translated }: Texts) => translated;

/** An entry's words as a person reads them. */
export const wordEntry = ({ titles, descriptions }: EntryRow, language: Language) => ({
  title: inLanguage(titles, language),
  description: inLanguage(descriptions, language),
});

function toEntryView(entry: EntryRow, language: Language): z.infer<typeof entryView> {
  const { id, titles, descriptions, link, useRouter, image } = entry;
  return {
    id,
    title: titles.plain ?? inLanguage(titles, language),
    description: descriptions.plain ?? inLanguage(descriptions, language),
    link,
    useRouter,
    image,
    time: entry.createdAt.toISOString(),
    read: entry.readAt !== null,
  };
}

export function toNotificationView({ entry }: Pick<Entry, "entry">, language: Language): NotificationView {
  return {
    ...toEntryView(entry, language),
    translations: translationsIn(entry.titles),
    descriptionTranslations: translationsIn(entry.descriptions),
    icon: entry.icon,
  };
}

export function toMessageEntryView(
  { entry, message, stepId }: Entry,
  language: Language,
): z.infer<typeof messageEntryView> {
  const view = toEntryView(entry, language);
  return {
    ...view,
    body: entry.descriptions.body ?? message?.body ?? view.description,
    createdAt: view.time,
    seen: view.read || entry.seenAt !== null,
    userId: message?.authorId ?? entry.userId,
    chatId: message?.chatId ?? null,
    stepId,
  };
}
