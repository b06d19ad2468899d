import { and, eq, isNull, notExists, or } from "drizzle-orm";
import type { Database } from "~db/client.server";
import { contactNotes, contacts, identities } from "~db/schema/contacts";
import { proceedings } from "~db/schema/proceedings";
import { isAnyOf, subquery } from "~db/sql";
import type { Actor } from "~/access/actor";
import { visibleTo } from "~/access/visibility.server";
import type { ContactDetails } from "~/features/contacts/details.server";
import { identitiesOf, readManyDetails, type ContactRow } from "~/features/contacts/records.server";
import { nameKeyOf } from "~/features/contacts/search/terms";
import type { Opening } from "../reading/firm-names.server";
import type { Entry } from "../reading/read-row.server";

/** A contact as the rows read so far leave it. */
export interface Person {
  contactId: string;
  details: ContactDetails;
  notes: string[];
  proceedings: Omit<Opening, "startAt">[];
  /** Its row, if it is in the database. Otherwise `line` is where the file first names it. */
  stored?: ContactRow;
  line?: number;
}

export type Likeness = "document" | "email" | "phone" | "name";

/** A name with no letters or digits, such as an emoji, has no key. */
const nameOf = ({ firstName, lastName }: ContactDetails): string =>
  nameKeyOf(firstName, lastName) || firstName;

/**
 * Two people are one if they share any of these, of which the document comes first. Those who have nothing but a
 * name are told apart by their birth dates, or else each upload would add them again.
 */
function keysOf(details: ContactDetails): { key: string; likeness: Likeness }[] {
  const name = nameOf(details);
  const keys = identitiesOf(details).map(({ kind, matchKey }) => ({
    key: kind === "document" ? matchKey : `${name}|${matchKey}`,
    likeness: kind,
  }));
  return keys.length > 0 ? keys.reverse() : [{ key: `${name}|${details.birthDate}`, likeness: "name" }];
}

/** The contacts that a file's rows may duplicate. Only those the actor sees: any other would be given away. */
export class KnownPeople {
  private readonly byKey = new Map<string, Set<Person>>();
  private readonly loadedIds = new Set<string>();

  /** Call it again after the person's details change. */
  add(person: Person): void {
    for (const { key } of keysOf(person.details))
      this.byKey.set(key, (this.byKey.get(key) ?? new Set()).add(person));
  }

  find(details: ContactDetails): { people: Person[]; likeness: Likeness } | null {
    const matches = keysOf(details).filter(({ key }) => this.byKey.has(key));
    const [surest] = matches;
    if (!surest) return null;
    const counted = surest.likeness === "document" ? [surest] : matches;
    const people = new Set(counted.flatMap(({ key }) => [...(this.byKey.get(key) ?? [])]));
    return { people: [...people], likeness: surest.likeness };
  }

  async load(db: Database, actor: Actor, entries: Entry[], { toWrite }: { toWrite: boolean }): Promise<void> {
    const ids = (await findCandidates(db, entries)).filter((id) => !this.loadedIds.has(id));
    if (ids.length === 0) return;
    const areCandidates = isAnyOf(contacts.id, ids);
    if (toWrite)
      await db
        .select({ id: contacts.id })
        .from(contacts)
        .where(areCandidates)
        .orderBy(contacts.id)
        .for("update");

    const rows = await db
      .select()
      .from(contacts)
      .where(and(areCandidates, visibleTo(actor, contacts.id), isNull(contacts.erasedAt)));
    const [described, notes, opened] = await Promise.all([
      readManyDetails(db, rows),
      entries.some(({ note }) => note)
        ? db.select().from(contactNotes).where(isAnyOf(contactNotes.contactId, ids))
        : [],
      entries.some(({ opening }) => opening)
        ? db.select().from(proceedings).where(isAnyOf(proceedings.contactId, ids))
        : [],
    ]);

    for (const { contact, details } of described) {
      const isOwn = ({ contactId }: { contactId: string }): boolean => contactId === contact.id;
      this.loadedIds.add(contact.id);
      this.add({
        contactId: contact.id,
        details,
        notes: notes.filter(isOwn).map(({ body }) => body),
        proceedings: opened.filter(isOwn),
        stored: contact,
      });
    }
  }
}

async function findCandidates(db: Database, entries: Entry[]): Promise<string[]> {
  const people = entries.map(({ details }) => ({
    nameKey: nameKeyOf(details.firstName, details.lastName),
    keys: identitiesOf(details).map(({ matchKey }) => matchKey),
  }));
  const hasNameOf = (some: typeof people) =>
    isAnyOf(
      contacts.nameKey,
      some.map(({ nameKey }) => nameKey),
    );
  const isOfContact = eq(identities.contactId, contacts.id);

  const rows = await db
    .select({ id: contacts.id })
    .from(identities)
    .innerJoin(contacts, isOfContact)
    .where(
      and(
        isAnyOf(
          identities.matchKey,
          people.flatMap(({ keys }) => keys),
        ),
        or(eq(identities.kind, "document"), hasNameOf(people)),
      ),
    )
    .union(
      db
        .select({ id: contacts.id })
        .from(contacts)
        .where(
          and(
            hasNameOf(people.filter(({ keys }) => keys.length === 0)),
            notExists(subquery.select().from(identities).where(isOfContact)),
          ),
        ),
    );
  return rows.map(({ id }) => id);
}
