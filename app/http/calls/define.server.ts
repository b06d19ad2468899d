import type { z } from "zod";
import type { Operation, Visit } from "~/access/operation.server";
import type { Download } from "~/platform/files/views.server";
import type { Refusal } from "~/platform/refusal";

export interface Call<Result = unknown> {
  method: "GET" | "POST" | "PATCH" | "PUT" | "DELETE";
  path: string;
  summary: string;
  operation: Operation<z.ZodObject, Result>;
  /** The operation's name for a path parameter, where the two differ. */
  params?: Record<string, string>;
  output: [Result] extends [Download]
    ? "file"
    : z.ZodType<Result> | ([Result] extends [string] ? "text" : never);
  /** For a call whose body is not simply its operation's input. */
  body?: {
    schema?: z.ZodObject;
    multipart?: true;
    byteLimit?: number;
    /** The header that signs it. The operation then gets `{ bytes, signature }`, and reads them itself. */
    signedBy?: string;
    toInput?: (visit: Visit, values: Record<string, unknown>) => Promise<Record<string, unknown>>;
  };
  /** For a call that may leave its work to a job, and then answers 202. */
  isLeftToJob?(result: Result): boolean;
  /** For a call that must answer some refusal with a body of its own. */
  refusalBody?: (refusal: Refusal) => unknown;
}

export type AnyCall = Omit<Call, "output"> & { output: "file" | "text" | z.ZodType };

/** Checks that the operation really gives what the documented output says. */
export const defineCall = <Result>(call: Call<Result>): AnyCall => call;
