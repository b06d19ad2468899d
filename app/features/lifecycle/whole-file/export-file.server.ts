import { inArray } from "drizzle-orm";
import { Liquid } from "liquidjs";
import { files } from "~db/schema/files";
import { can } from "~/access/actor";
import type { FileSection } from "~/access/file-part.server";
import { defineOperation, today, type Context } from "~/access/operation.server";
import { oneContact } from "~/features/contacts/get-contact.server";
import { findVisibleContact } from "~/features/contacts/records.server";
import { translators } from "~/i18n/translate.server";
import { formatDay } from "~/platform/days";
import { recordEvent } from "~/platform/events/record.server";
import { makeZip, safeName, type ZipEntry } from "~/platform/files/zip.server";
import { transact } from "~/platform/transact.server";
import { fileParts } from "../parts.server";
import layout from "./index.liquid?raw";

const allSections = fileParts.flatMap(({ sections }) => sections);

const titleOf = ({ language }: Context, { name }: FileSection): string =>
  translators[language].t(`lifecycle:sections.${name}`);

/** Each file is numbered within its section, which keeps their order and tells two of one name apart. */
async function readSection(context: Context, section: FileSection, contactId: string) {
  const { db, firm, language } = context;
  const title = titleOf(context, section);
  const entries = await section.list(context, contactId);
  const fileIds = [...new Set(entries.flatMap((entry) => entry.fileIds ?? []))].filter((id) => id !== null);
  const stored = await db.select().from(files).where(inArray(files.id, fileIds));
  const clock = new Intl.DateTimeFormat(language, {
    dateStyle: "long",
    timeStyle: "short",
    timeZone: firm.timeZone,
  });

  return {
    name: section.name,
    title,
    entries: entries.map(({ at, folder, fileIds: own = [], ...entry }) => ({
      ...entry,
      when: at && clock.format(at),
      files: own
        .flatMap((fileId) => stored.filter(({ id }) => id === fileId))
        .map(({ id, name, storageKey }) => {
          const path = [title, folder ?? [], `${fileIds.indexOf(id) + 1} ${name}`].flat().map(safeName);
          return { name, storageKey, path, href: path.map(encodeURIComponent).join("/") };
        }),
    })),
  };
}

function introduce(context: Context): string[] {
  const { actor, firm, language } = context;
  const t = translators[language].getFixedT(null, "lifecycle");
  const withheld = allSections
    .filter(({ needs }) => !can(actor, needs))
    .map((each) => titleOf(context, each));
  return [
    t("file.introduction", { replace: { company: firm.companyName, day: formatDay(today(context)) } }),
    ...(withheld.length > 0 ? [t("file.withheld", { replace: { sections: withheld.join(", ") } })] : []),
  ];
}

/** Everything on file about a person that the caller may read: a page to read, the data, and every file. */
export const exportWholeFile = defineOperation({
  needs: ["customers:export", "customers:list"],
  input: oneContact,

  async run(context, { contactId }) {
    const { db, actor, language, files: store } = context;
    const { name } = await findVisibleContact(db, actor, contactId);
    await transact(db, (tx) => recordEvent(tx, context, { type: "export.fileDownloaded", contactId }));
    const read = await Promise.all(
      allSections
        .filter(({ needs }) => can(actor, needs))
        .map((section) => readSection(context, section, contactId)),
    );
    const sections = read.filter(({ entries }) => entries.length > 0);

    async function* listEntries(): AsyncIterable<ZipEntry> {
      const page = { name, language, introduction: introduce(context), sections };
      const html = (await new Liquid({ outputEscape: "escape" }).parseAndRender(layout, page)) as string;
      yield { path: ["index.html"], content: html };

      const data = sections.map((section) => [
        section.name,
        section.entries.map(({ record, files: own }) => ({
          ...record,
          files: own.map(({ path }) => path.join("/")),
        })),
      ]);
      yield { path: ["data.json"], content: JSON.stringify(Object.fromEntries(data), withAmountsAsText, 2) };

      const stored = sections.flatMap(({ entries }) => entries.flatMap((entry) => entry.files));
      for (const { path, storageKey } of new Map(stored.map((file) => [file.href, file])).values())
        yield { path, content: await store.read(storageKey) };
    }
    return makeZip(name, listEntries());
  },
});

const withAmountsAsText = (_key: string, value: unknown): unknown =>
  typeof value === "bigint" ? value.toString() : value;
