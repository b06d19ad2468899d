import type { Translations } from "~db/columns";
import type { RuleDefinition } from "~db/schema/rating";
import type { Askable } from "~/features/questions/conditions";
import type { Wordable } from "~/features/questions/wording.server";

export interface Thresholds {
  approveScore: number;
  rejectScore: number;
}

export interface Rule {
  id: string;
  names: Translations;
  definition: RuleDefinition;
  cap: number | null;
}

export interface Group extends Thresholds {
  id: string;
  names: Translations;
  cap: number | null;
  /** The code of the yes or no that switches it on. */
  enabledBy: string | null;
  /** The codes of its questions, in order, the enabling one first. */
  asks: string[];
  rules: Rule[];
}

/** All that a score depends on besides the answers and the day. It is plain data, so a result can keep a copy. */
export interface Matrix extends Thresholds {
  questions: (Askable & Wordable & { isRequired: boolean })[];
  groups: Group[];
}

export const questionsOf = (definition: RuleDefinition): string[] =>
  "question" in definition
    ? [definition.question]
    : definition.condition.tests.map(({ question }) => question);
