import { log } from "./log.server";
import { Refusal } from "./refusal";

/** What a caller may be told of an error. One that nobody expected is logged, and told only as such. */
export function asRefusal(error: unknown): Refusal {
  if (error instanceof Refusal) return error;
  log.error({ error }, "An operation failed.");
  return new Refusal(500, "input.unexpected");
}
