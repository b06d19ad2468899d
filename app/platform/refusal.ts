import type { ErrorCode } from "~/i18n/keys";

export interface Reason {
  code: ErrorCode;
  values?: Record<string, string | number>;
}

interface Details extends Omit<Reason, "code"> {
  /** What is wrong with each field, by its name. */
  fields?: Record<string, Reason>;
  /** Hidden values that a form should carry when it is sent again. */
  resubmitWith?: Record<string, string>;
  retryAfterSeconds?: number;
}

/** A refusal as its reader gets it: the body of an error answer. */
export interface Failure {
  code: string;
  message: string;
  fields?: Record<string, string>;
}

/** An expected "no". Each transport turns it into its own kind of answer, in the reader's language. */
export class Refusal extends Error {
  constructor(
    readonly status: 400 | 401 | 403 | 404 | 405 | 409 | 413 | 415 | 422 | 429 | 500 | 503,
    readonly code: ErrorCode,
    readonly details: Details = {},
  ) {
    super(code);
  }
}

export const unauthenticated = (): Refusal => new Refusal(401, "input.unauthenticated");
export const forbidden = (): Refusal => new Refusal(403, "input.forbidden");
export const notFound = (): Refusal => new Refusal(404, "input.notFound");
export const conflict = (code: ErrorCode, details?: Details): Refusal => new Refusal(409, code, details);

export const invalid = (fields: Record<string, Reason>): Refusal =>
  new Refusal(422, "input.invalid", { fields });

export const invalidField = (name: string, code: ErrorCode, values?: Reason["values"]): Refusal =>
  invalid({ [name]: { code, values } });

/** The row that a query found. One that the actor cannot see is refused just as one that does not exist. */
export function found<Row>([row]: Row[]): Row {
  if (row === undefined) throw notFound();
  return row;
}

/** For a form that shares its work with a call, where a missing row is answered with null. */
export async function required<Result>(attempt: Promise<Result | null>): Promise<Result> {
  const result = await attempt;
  if (result === null) throw notFound();
  return result;
}
