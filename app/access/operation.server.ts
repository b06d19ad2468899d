import { z } from "zod";
import type { Language } from "~/i18n/languages";
import { dayIn, type Day } from "~/platform/days";
import type { Author, Source } from "~/platform/events/record.server";
import { getFirm, type Firm } from "~/platform/firm.server";
import { parseInput } from "~/platform/input/parse.server";
import type { Services } from "~/platform/runtime.server";
import { authorize, type Actor, type Need } from "./actor";
import type { Session } from "./sessions.server";

/** Who is asking, if anyone is signed in, and what the answer can be made with. */
export interface Visit extends Services {
  actor: Actor | null;
  sessionId: string | null;
  /** Over HTTP. While it is held, there is no actor and no `sessionId`. */
  session?: Session | null;
  clientAddress: string;
  /** The address that this browser last signed up with. */
  signedUpAs?: string | null;
  userAgent?: string | null;
  source: Source;
  origin?: Author["origin"];
  language: Language;
  firm: Firm;
}

export interface Context extends Visit {
  actor: Actor;
}

/** For a job or a command, which nobody is signed in to. */
export async function visitAsSystem(services: Services, language: Language = "en"): Promise<Visit> {
  const firm = await getFirm(services.db);
  return {
    ...services,
    actor: null,
    sessionId: null,
    clientAddress: "unknown",
    source: "system",
    language,
    firm,
  };
}

/** The day on the firm's own calendar. */
export const today = ({ firm, now }: Pick<Visit, "firm" | "now">): Day => dayIn(firm.timeZone, now());

declare const unchecked: unique symbol;

/** Input as it came off the wire. Any operation takes it, because each checks its own. */
export type Unchecked = Record<string, unknown> & { [unchecked]: true };

export const asUnchecked = (values: Record<string, unknown>): Unchecked => values as Unchecked;

/** Something the product does. A page, a JSON call, a STOMP frame and a test all go through the same one. */
export interface Operation<Schema extends z.ZodObject = z.ZodObject, Result = unknown> {
  (visit: Visit, input?: z.input<Schema> | Unchecked): Promise<Result>;
  readonly needs: Need | "anyone";
  readonly input: Schema;
}

export type ResultOf<Query extends (...args: never[]) => Promise<unknown>> = Awaited<ReturnType<Query>>;

export const noInput = z.object({});

export interface Definition<Schema extends z.ZodObject, Result> {
  needs: Need;
  /** Refuses while the operation is not on offer at all. */
  requireOffered?: (visit: Pick<Visit, "firm">) => void;
  input: Schema;
  run: (context: Context, input: z.output<Schema>) => Promise<Result>;
}

/** Refusals come in order: not signed in, then not allowed, then bad input, then whatever `run` finds. */
export function defineOperation<Schema extends z.ZodObject, Result>(
  definition: Definition<Schema, Result>,
): Operation<Schema, Result> {
  const { needs, requireOffered, input, run } = definition;
  async function operation({ actor, ...visit }: Visit, values: unknown = {}): Promise<Result> {
    authorize(actor, needs);
    requireOffered?.(visit);
    return run({ ...visit, actor }, parseInput(input, values));
  }
  return Object.assign(operation, { needs, input });
}

/** For the few things that happen before anyone is signed in. */
export function definePublicOperation<Schema extends z.ZodObject, Result>(definition: {
  input: Schema;
  run: (visit: Visit, input: z.output<Schema>) => Promise<Result>;
}): Operation<Schema, Result> {
  const { input, run } = definition;
  const operation = async (visit: Visit, values: unknown = {}): Promise<Result> =>
    run(visit, parseInput(input, values));
  return Object.assign(operation, { needs: "anyone" as const, input });
}
