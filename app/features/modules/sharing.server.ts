/** "The same as mine": what one member of a family can take from another's answers. */
import { isDeepStrictEqual } from "node:util";
import { v5 as derivedId } from "uuid";
import type { Answers } from "~db/schema/questions";
import type { Visit } from "~/access/operation.server";
import { isShareable } from "~/features/answers/copy.server";
import type { Sheet } from "~/features/questions/forms.server";
import type { Entry, Part } from "./file.server";
import { shownAnswers } from "./parts.server";

const sharedAnswers = (visit: Visit, sheet: Sheet): Answers =>
  shownAnswers(visit, { ...sheet, asked: sheet.asked.filter(isShareable) });

/** Only what is still blank, so that nothing already answered is replaced. */
export const answersToCopy = (visit: Visit, source: Part, target: Part): Answers =>
  Object.fromEntries(
    Object.entries(sharedAnswers(visit, source.sheet)).filter(([code]) => !(code in target.sheet.held)),
  );

/** A copy's id follows from its original's, so it is recognized even after it has been corrected. */
export const idOfCopy = (entry: Entry, { person }: Part): string => derivedId(person.id, entry.id);

export function entriesToCopy(visit: Visit, source: Part, target: Part): Entry[] {
  return source.entries.filter((entry) => {
    const shared = sharedAnswers(visit, entry);
    const isItsTwin = (other: Entry): boolean =>
      other.id === idOfCopy(entry, target) ||
      entry.id === idOfCopy(other, source) ||
      isDeepStrictEqual(sharedAnswers(visit, other), shared);
    return Object.keys(shared).length > 0 && !target.entries.some(isItsTwin);
  });
}

export const hasMoreToCopy = (visit: Visit, source: Part, target: Part): boolean =>
  entriesToCopy(visit, source, target).length > 0 ||
  Object.keys(answersToCopy(visit, source, target)).length > 0;
