/** What a part of a file amounts to: its answers in words, what it lacks, and its gaps. */
import type { Answers } from "~db/schema/questions";
import { today, type Visit } from "~/access/operation.server";
import { reveal } from "~/features/questions/conditions";
import { wordSheet, type Sheet } from "~/features/questions/forms.server";
import { translators } from "~/i18n/translate.server";
import type { Module } from "./catalogue.server";
import type { Part } from "./file.server";
import { findGaps, type Span } from "./gaps";

/** The answers to a sheet's own questions, but for those that a condition hides. */
export function shownAnswers(visit: Visit, { asked, known, held }: Sheet): Answers {
  const { answers } = reveal(known, held, today(visit));
  return Object.fromEntries(
    asked.filter(({ code }) => code in answers).map(({ code }) => [code, answers[code]]),
  );
}

export function spanOf(visit: Visit, module: Module, entry: Sheet): Span | null {
  const answers = shownAnswers(visit, entry);
  const [start, end] = [module.startQuestionId, module.endQuestionId].map((questionId) => {
    const question = module.asked.find(({ id }) => id === questionId);
    return question && answers[question.code]?.toString();
  });
  return start ? { start, end } : null;
}

/** An end left blank is an answer too: it still goes on. */
function wordEntry(visit: Visit, module: Module, entry: Sheet, span: Span | null) {
  const end = module.asked.find(({ id }) => id === module.endQuestionId);
  const ongoing = translators[visit.language].t("modules:entry.ongoing");
  return wordSheet(visit, entry).map((row) =>
    span && row.code === end?.code && !row.isMissing ? { ...row, answer: row.answer ?? ongoing } : row,
  );
}

export type PartView = ReturnType<typeof describePart>;

export function describePart(visit: Visit, { module, person, sheet, entries }: Part) {
  const dated = entries
    .map((entry) => ({ entry, span: spanOf(visit, module, entry) }))
    .sort((one, other) => (other.span?.start ?? "").localeCompare(one.span?.start ?? ""));
  const sheets = module.isRepeating
    ? dated.map(({ entry, span }) => ({
        entryId: entry.id,
        rows: wordEntry(visit, module, entry, span),
        files: entry.files,
      }))
    : [{ entryId: null, rows: wordSheet(visit, sheet), files: sheet.files }];
  const rows = sheets.flatMap((each) => each.rows);

  return {
    person,
    /** A single module has one. Entries with dates come latest first. */
    sheets,
    isEmpty: entries.length === 0 && rows.every(({ answer }) => answer === null),
    missing: rows.filter(({ isMissing }) => isMissing).map(({ label }) => label),
    gaps: findGaps(
      dated.flatMap(({ span }) => span ?? []),
      today(visit),
    ),
  };
}
