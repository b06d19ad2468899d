/** What a caller may say about an entry, in the specification's fields, and how that is stored. */
import { z } from "zod";
import { languages } from "~/i18n/languages";
import { anyText, failWith, link, optional, verbatimText } from "~/platform/input/fields.server";
import { limits } from "~/platform/limits";
import { toLocalPath } from "~/platform/local-path";
import { invalidField } from "~/platform/refusal";
import type { EntryRow } from "./records.server";
import type { Texts } from "./views.server";

const title = anyText(300);
const description = anyText(limits.chatCharacters);
const byLanguage = (text: z.ZodString) => optional(z.partialRecord(z.enum(languages), text));

const isInstant = (value: string): boolean =>
  z.iso.datetime({ offset: true }).safeParse(value).success &&
  Date.parse(value) >= 0 &&
  Date.parse(value) < Date.UTC(10_000, 0);

const instant = z.string().refine(isInstant, failWith("notifications.time")).meta({ format: "date-time" });

const sharedFields = {
  title: optional(title),
  description: optional(description),
  link: optional(link),
  useRouter: z.boolean().optional(),
  image: optional(link),
  time: optional(instant),
  read: z.boolean().optional(),
};

export const notificationFields = z.object({
  ...sharedFields,
  translations: byLanguage(title),
  descriptionTranslations: byLanguage(description),
  icon: optional(anyText(100)),
});

export const messageFields = z.object({
  ...sharedFields,
  body: optional(verbatimText(limits.chatCharacters)),
  createdAt: optional(instant),
  seen: z.boolean().optional(),
});

type PostedFields = z.output<typeof notificationFields> & z.output<typeof messageFields>;

/** A new text with no translations replaces the old ones, which would otherwise be shown in its place. */
function mergeTexts(
  stored: Texts,
  given: { plain?: string | null; body?: string | null },
  translations?: Texts | null,
) {
  const { plain = stored.plain, body = stored.body } = given;
  const isReplaced = given.plain !== undefined || given.body !== undefined || translations !== undefined;
  const merged = { ...(isReplaced ? translations : stored), plain, body };
  return Object.fromEntries(Object.entries(merged).filter((pair): pair is [string, string] => !!pair[1]));
}

/** The columns that these fields change. Those left undefined stay as they are. */
export function toColumns(
  fields: PostedFields,
  stored: Pick<EntryRow, "titles" | "descriptions">,
  now: Date,
) {
  const { link, image, icon, body } = fields;
  const titles = mergeTexts(stored.titles, { plain: fields.title }, fields.translations);
  const descriptions = mergeTexts(
    stored.descriptions,
    { plain: fields.description, body },
    fields.descriptionTranslations,
  );
  if (Object.keys({ ...titles, ...descriptions }).length === 0)
    throw invalidField("title", "notifications.empty");

  const time = fields.time ?? fields.createdAt;
  const stamp = (isSet: boolean | undefined) => (isSet === undefined ? undefined : isSet ? now : null);
  return {
    titles,
    descriptions,
    link,
    image,
    icon,
    useRouter: fields.useRouter ?? (link ? toLocalPath(link) !== null : undefined),
    createdAt: time ? new Date(time) : undefined,
    readAt: stamp(fields.read),
    seenAt: stamp(fields.read || fields.seen),
  };
}
