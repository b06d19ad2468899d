/** What a workflow is made of, as it is stored. */
import type { nearingDates, outreachPurposes, priorities } from "./vocabulary";

export type Trigger =
  | { kind: "event"; event: string }
  /** Negative days fall after the date. */
  | { kind: "date"; date: (typeof nearingDates)[number]; daysBefore: number }
  | { kind: "silence"; days: number }
  | { kind: "watch"; watchId: string };

export interface Condition {
  field: string;
  operator: string;
  value: string;
  questionId?: string;
}

type Purpose = (typeof outreachPurposes)[number];

/** A user's id, or `adviser` for whoever the contact is assigned to. */
type Person = string;

export type Action =
  | { kind: "mail"; mailTemplateId: string; purpose: Purpose }
  | { kind: "whatsapp"; whatsappTemplate: string; purpose: Purpose }
  | { kind: "notify"; person: Person; text: string }
  | { kind: "task"; person: Person; text: string; days: number; priority: (typeof priorities)[number] }
  | { kind: "assign"; userId: string }
  | { kind: "tag"; tag: string }
  | { kind: "stage"; stageId: string; reason: string | null }
  | { kind: "document"; typeId: string }
  | { kind: "proceeding"; templateId: string }
  | { kind: "wait"; amount: number; unit: "minutes" | "hours" | "days" }
  | { kind: "webhook"; url: string };

/** The ids and codes of what set a run off, as an event holds them. */
export type Occasion = Record<string, string | number>;

/** A line of a run's history. Its values are codes and numbers, so that it reads in any language. */
export interface RunNote {
  at: string;
  code: string;
  /** The action or the condition that it is about, by its place. */
  action?: number;
  condition?: number;
  values?: Record<string, string | number>;
}
