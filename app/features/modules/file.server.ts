/** A contact's file as one actor may have it: which modules, about whom, and what was answered. */
import { and, eq, isNull, or } from "drizzle-orm";
import type { z } from "zod";
import type { Database } from "~db/client.server";
import { contacts, relations } from "~db/schema/contacts";
import { moduleEntries } from "~db/schema/modules";
import type { Answers } from "~db/schema/questions";
import { isStaff, type Actor } from "~/access/actor";
import { visibleTo } from "~/access/visibility.server";
import { filesOf, loadAllAnswers, pickAnswers, type LoadedAnswers } from "~/features/answers/records.server";
import { whose } from "~/features/answers/whose.server";
import type { ContactRow } from "~/features/contacts/records.server";
import type { Question } from "~/features/questions/catalogue.server";
import type { Sheet } from "~/features/questions/forms.server";
import type { FileView } from "~/platform/files/views.server";
import { id, optional } from "~/platform/input/fields.server";
import { found } from "~/platform/refusal";
import { loadModules, oneModule, type Module } from "./catalogue.server";

export const onePart = whose.extend({ ...oneModule.shape, aboutContactId: optional(id) });

export interface Person {
  id: string;
  name: string;
}

export interface ContactFile {
  contact: ContactRow;
  relatives: Person[];
  modules: Module[];
  questions: Question[];
  answers: LoadedAnswers;
  entries: (typeof moduleEntries.$inferSelect)[];
}

export interface Filled extends Sheet {
  files: Partial<Record<string, FileView>>;
}

export type Entry = Filled & { id: string };

/** One module about one person. */
export interface Part {
  module: Module;
  person: Person;
  /** A single module's answers, or a repeating one's blank entry. */
  sheet: Filled;
  entries: Entry[];
}

/** A customer learns their relatives' names, to answer for them. Staff get only those whom they see. */
function listRelatives(db: Database, actor: Actor, contactId: string): Promise<Person[]> {
  return db
    .select({ id: contacts.id, name: contacts.name })
    .from(contacts)
    .innerJoin(
      relations,
      or(
        and(eq(relations.contactId, contactId), eq(relations.relativeId, contacts.id)),
        and(eq(relations.relativeId, contactId), eq(relations.contactId, contacts.id)),
      ),
    )
    .where(and(isNull(contacts.archivedAt), isStaff(actor) ? visibleTo(actor, contacts.id) : undefined))
    .orderBy(contacts.nameKey, contacts.id);
}

/** Everything that is read or written starts here, so a module for staff never exists for a customer. */
export async function openFile(db: Database, actor: Actor, contact: ContactRow): Promise<ContactFile> {
  const [{ modules, questions }, relatives, answers, entries] = await Promise.all([
    loadModules(db),
    listRelatives(db, actor, contact.id),
    loadAllAnswers(db, contact),
    db
      .select()
      .from(moduleEntries)
      .where(eq(moduleEntries.contactId, contact.id))
      .orderBy(moduleEntries.createdAt, moduleEntries.id),
  ]);
  const isTheirs = ({ audience, archivedAt }: Module): boolean =>
    isStaff(actor) || (audience === "customer" && !archivedAt);
  return {
    contact,
    relatives,
    questions,
    answers,
    entries,
    modules: modules.filter((module) => module.asked.length > 0 && isTheirs(module)),
  };
}

export const peopleOf = ({ contact, relatives }: ContactFile, { isForFamily }: Module): Person[] => [
  { id: contact.id, name: contact.name },
  ...(isForFamily ? relatives : []),
];

export function partOf(file: ContactFile, module: Module, person: Person): Part {
  const { contact, questions: known } = file;
  const { asked, isRepeating } = module;
  const slot = { contact, aboutContactId: person.id };
  const own = pickAnswers(file.answers, slot, known);
  if (!isRepeating) {
    return {
      module,
      person,
      sheet: { asked, known, held: own.held, files: filesOf(own.files, asked) },
      entries: [],
    };
  }

  // An entry's conditions may read the person's own answers, but none of those answers the entry's questions.
  const around: Answers = Object.fromEntries(
    Object.entries(own.held).filter(([code]) => !asked.some((question) => question.code === code)),
  );
  const entries = file.entries
    .filter(({ moduleId, aboutContactId }) => moduleId === module.id && aboutContactId === person.id)
    .map(({ id: entryId }) => {
      const { held, files } = pickAnswers(file.answers, { ...slot, entryId }, asked);
      return { id: entryId, asked, known, held: { ...around, ...held }, files };
    });
  return { module, person, sheet: { asked, known, held: around, files: {} }, entries };
}

/** The part that a request names. A retired module, or a person who is not of the family, is not found. */
export function findPart(file: ContactFile, { moduleId, aboutContactId }: z.output<typeof onePart>): Part {
  const module = found(file.modules.filter((each) => each.id === moduleId && !each.archivedAt));
  const person = found(
    peopleOf(file, module).filter((each) => each.id === (aboutContactId ?? file.contact.id)),
  );
  return partOf(file, module, person);
}

export const findEntry = ({ entries }: Part, entryId: string): Entry =>
  found(entries.filter((entry) => entry.id === entryId));
