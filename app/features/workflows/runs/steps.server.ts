import type { RunNote } from "~db/workflow-definition";
import type { Refusal } from "~/platform/refusal";

type Note = Omit<RunNote, "at">;

export interface WebhookRequest {
  url: string;
  body: string;
}

/** What came of one look at a run: a line for its history, and where it goes from here. */
export type Step = { note?: Note } & (
  | { then: "next"; at?: Date }
  /** The same action, at a time that is known, or after a fault. */
  | { then: "again"; at: Date }
  | { then: "retry" }
  | { then: "calling"; request: WebhookRequest }
  | { then: "done" | "skipped" | "stopped" | "failed" }
);

export const next = (code: string, values?: Note["values"]): Step => ({
  then: "next",
  note: { code, values },
});

export const fail = (code: string, values?: Note["values"]): Step => ({
  then: "failed",
  note: { code, values },
});

export function refusalNote(refusal: Refusal): Note {
  const { code, values } = Object.values(refusal.details.fields ?? {})[0] ?? {
    code: refusal.code,
    ...refusal.details,
  };
  return { code: "refusal", values: { ...values, refusal: code } };
}
