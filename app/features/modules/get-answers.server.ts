import { and, eq, sql } from "drizzle-orm";
import type { Database } from "~db/client.server";
import { events } from "~db/schema/events";
import { defineOperation, type ResultOf, type Visit } from "~/access/operation.server";
import { contactIdOf, whose } from "~/features/answers/whose.server";
import { findVisibleContact } from "~/features/contacts/records.server";
import { describeForm } from "~/features/questions/forms.server";
import { localize } from "~/i18n/languages";
import { flag, id, optional } from "~/platform/input/fields.server";
import { found } from "~/platform/refusal";
import type { Module } from "./catalogue.server";
import { findEntry, findPart, onePart, openFile, partOf, peopleOf, type Part } from "./file.server";
import { describePart } from "./parts.server";
import { answersToCopy, hasMoreToCopy } from "./sharing.server";

const outlineOf = ({ language }: Visit, module: Module) => ({
  id: module.id,
  name: localize(module.names, language),
  description: localize(module.descriptions, language),
  isRepeating: module.isRepeating,
  isForStaff: module.audience === "staff",
  isRetired: module.archivedAt !== null,
});

/** Each module with a part for each person whom it asks about. A retired one stays where it has answers. */
export const listModuleAnswers = defineOperation({
  needs: "answers:list",
  input: whose,

  async run(context, { contactId }) {
    const { db, actor } = context;
    const file = await openFile(
      db,
      actor,
      await findVisibleContact(db, actor, contactIdOf(actor, contactId)),
    );
    const modules = file.modules.map((module) => ({
      ...outlineOf(context, module),
      parts: peopleOf(file, module)
        .map((person) => describePart(context, partOf(file, module, person)))
        .filter(({ sheets, isEmpty }) => sheets[0]?.rows.length !== 0 && !(isEmpty && module.archivedAt)),
    }));
    return { contactId: file.contact.id, modules: modules.filter(({ parts }) => parts.length > 0) };
  },
});

export type FileAnswers = ResultOf<typeof listModuleAnswers>;

/** Changes whenever an entry comes or goes, so that the draft of one that was saved never fills the next. */
async function nameNextEntry(db: Database, contactId: string, { module, entries }: Part): Promise<string> {
  const removed = await db.$count(
    events,
    and(
      eq(events.contactId, contactId),
      eq(events.type, "answers.entryRemoved"),
      sql`${events.data} ->> 'moduleId' = ${module.id}`,
    ),
  );
  return `${entries.length}-${removed}`;
}

/** One module about one person, with the form for its answers, for `entryId`, or for the entry they are `adding`. */
export const getModulePart = defineOperation({
  needs: "answers:list",
  input: onePart.extend({ entryId: optional(id), adding: flag, sameAs: optional(id) }),

  async run(context, { entryId, adding, sameAs, ...input }) {
    const { db, actor } = context;
    const contact = await findVisibleContact(db, actor, contactIdOf(actor, input.contactId));
    const file = await openFile(db, actor, contact);
    const part = findPart(file, input);
    const { module, person } = part;
    const people = peopleOf(file, module);
    const others = people.filter((each) => each.id !== person.id).map((each) => partOf(file, module, each));

    // They only fill the form, since a passport's number should be corrected before it is anyone's answer.
    const source = sameAs ? found(others.filter((other) => other.person.id === sameAs)) : null;
    const sheet = entryId ? findEntry(part, entryId) : part.sheet;
    const held = { ...(source && answersToCopy(context, source, part)), ...sheet.held };
    const subject = entryId ?? (adding ? await nameNextEntry(db, contact.id, part) : sameAs);

    return {
      contact: { id: contact.id, name: contact.name, type: contact.type },
      module: outlineOf(context, module),
      part: describePart(context, part),
      people,
      sources: others.filter((other) => hasMoreToCopy(context, other, part)).map((other) => other.person),
      copiedFrom: source?.person ?? null,
      editing:
        entryId || adding || !module.isRepeating
          ? {
              entryId: entryId ?? null,
              form: describeForm(context, { ...sheet, held }),
              files: sheet.files,
              draft: [actor.userId, contact.id, module.id, person.id, subject].join(),
            }
          : null,
    };
  },
});

export type PartPage = ResultOf<typeof getModulePart>;
