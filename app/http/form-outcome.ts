import type { Failure } from "~/platform/refusal";

export type FormValues = Record<string, string | string[]>;

/** What an action answers when it does not redirect. `form` says which form on the page it is for. */
export interface FormOutcome<Result = unknown> {
  form: string;
  /** What was typed, so that a page drawn again by the server can keep it. */
  values: FormValues;
  /** Only for a form that stays on its page. Any other is redirected when it is accepted. */
  isAccepted?: true;
  failure?: Failure;
  result?: Result;
}

/** How much of a form's files has been sent. The share is null while it waits for the network. */
export interface UploadReport {
  form: string;
  share: number | null;
}
