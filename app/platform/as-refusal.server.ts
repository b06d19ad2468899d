import { log } from "./log.server";
import { Refusal } from "./refusal";
import { StorageFailure } from "./storage/storage";

/** Node's and the driver's codes for a lost link, and Postgres's for stopping, starting or being out of room. */
const outageCodes =
  /^(ECONN(REFUSED|RESET)|EPIPE|ETIMEDOUT|QUERY_TIMEOUT|CONNECT(ION)?_\w+|08\w{3}|25P03|53\w{3}|57P0\d)$/;

const isOutage = (error: unknown): boolean =>
  error instanceof Error &&
  (("code" in error && outageCodes.test(String(error.code))) || isOutage(error.cause));

const later = { retryAfterSeconds: 5 };

/** What a caller may be told of an error. One that nobody expected is logged, and told only as such. */
export function asRefusal(error: unknown): Refusal {
  if (error instanceof Refusal) return error;

  if (error instanceof StorageFailure && error.kind === "missing") {
    log.error(
      { error },
      "A stored file is missing. Run `tramite check-files`, and restore it from a backup.",
    );
    return new Refusal(500, "input.fileMissing");
  }
  if (error instanceof StorageFailure) {
    log.error({ error }, "The file store failed. Check that it has room, and that it can be reached.");
    return new Refusal(503, error.kind === "full" ? "input.storeFull" : "input.storeUnavailable", later);
  }
  if (isOutage(error)) {
    log.error({ error }, "An operation lost a connection. Check Postgres, and the bucket if there is one.");
    return new Refusal(503, "input.unavailable", later);
  }
  log.error({ error }, "An operation failed.");
  return new Refusal(500, "input.unexpected");
}
