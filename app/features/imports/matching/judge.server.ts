import { v7 as newId } from "uuid";
import type { importOutcomes } from "~db/vocabulary";
import { detailNames, type ContactDetails } from "~/features/contacts/details.server";
import { isSameValue } from "~/features/contacts/merge-edits";
import { compact, wordsOf } from "~/platform/words";
import type { DuplicateRule } from "../plan";
import type { Opening } from "../reading/firm-names.server";
import type { Entry } from "../reading/read-row.server";
import { Unreadable } from "../reading/unreadable";
import type { Remark } from "../remarks.server";
import { combine, fullNameOf } from "./combine.server";
import type { KnownPeople, Likeness, Person } from "./known-people.server";

/** What is to be done about one row. A preview stops here, and an import goes on to write it. */
export interface Verdict {
  entry: Entry;
  outcome: (typeof importOutcomes)[number];
  remarks: Remark[];
  person?: Person;
  /** For a new contact. */
  ownerId?: string;
  /** For a duplicate whose details change. */
  edit?: { before: ContactDetails; after: ContactDetails };
  note?: string;
  opening?: Opening | null;
}

const likenessCodes = {
  document: "imports.sameDocument",
  email: "imports.sameEmail",
  phone: "imports.samePhone",
  name: "imports.sameName",
} as const;

/** Judges a row, and notes in `people` what it changes, so that the rows after it meet the result. */
export function judge(entry: Entry, people: KnownPeople, rule: DuplicateRule): Verdict {
  if (entry.problems.length > 0) return { entry, outcome: "failed", remarks: entry.problems };

  const match = people.find(entry.details);
  const [person, rival] = match?.people ?? [];
  if (!match || !person) return judgeNew(entry, people);
  if (rival) return { entry, outcome: "skipped", remarks: [{ code: "imports.severalMatches" }] };

  const verdict = judgeDuplicate(entry, person, match.likeness, rule);
  if (verdict.edit) people.add(person);
  return verdict;
}

function judgeNew(entry: Entry, people: KnownPeople): Verdict {
  const { line, details, ownerId, note, opening } = entry;
  if (ownerId instanceof Unreadable)
    return { entry, outcome: "failed", remarks: [{ ...ownerId.reason, field: "owner" }] };

  const person = { contactId: newId(), line, details, notes: [note], proceedings: opening ? [opening] : [] };
  people.add(person);
  return { entry, outcome: "created", remarks: [], person, ownerId, note, opening };
}

function judgeDuplicate(entry: Entry, person: Person, likeness: Likeness, rule: DuplicateRule): Verdict {
  const remarks: Remark[] = [
    person.line
      ? { code: "imports.sameAsLine", values: { line: person.line } }
      : { code: likenessCodes[likeness] },
  ];
  const skip = (...more: Remark[]): Verdict => ({
    entry,
    outcome: "skipped",
    remarks: [...remarks, ...more],
    person,
  });

  // A contact whose erasure was asked for is archived too.
  if (person.stored?.archivedAt) return skip({ code: "imports.archived" });
  if (!sharesAName(person.details, entry.details))
    return skip({ code: "imports.otherName", values: { name: fullNameOf(person.details) } });
  if (rule === "skip") return skip();

  const before = person.details;
  const { details: after, kept } = combine(before, entry.details, rule === "replace");
  const changed = detailNames.filter((field) => !isSameValue(before[field], after[field]));
  const note = person.notes.includes(entry.note) ? "" : entry.note;
  const opening = entry.opening && !hasProceeding(person, entry.opening) ? entry.opening : null;

  if (changed.length > 0) remarks.push({ code: "imports.changed", details: changed });
  if (note) remarks.push({ code: "imports.noteAdded" });
  if (opening) remarks.push({ code: "imports.proceedingAdded" });
  if (kept.length > 0) remarks.push({ code: "imports.kept", details: kept });
  if (changed.length === 0 && !note && !opening) return skip();

  person.details = after;
  person.notes.push(note);
  if (opening) person.proceedings.push(opening);
  const edit = changed.length > 0 ? { before, after } : undefined;
  return { entry, outcome: "updated", remarks, person, edit, note, opening };
}

/** Under another name altogether, the same document number is likelier a slip of the hand. */
function sharesAName(one: ContactDetails, other: ContactDetails): boolean {
  const words = wordsOf(fullNameOf(one));
  return words.length === 0 || wordsOf(fullNameOf(other)).some((word) => words.includes(word));
}

/** A second of the same kind is another proceeding only if both have file numbers, and they differ. */
const hasProceeding = ({ proceedings }: Person, { templateId, fileNumber }: Opening): boolean =>
  proceedings.some(
    (held) =>
      held.templateId === templateId &&
      (!held.fileNumber || !fileNumber || compact(held.fileNumber) === compact(fileNumber)),
  );
