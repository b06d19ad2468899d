/** The first that matches. An SMTP status is three digits that start a word and end it. */
const causes = [
  ["unreachable", /ECONNREFUSED|ENOTFOUND|EAI_AGAIN|EHOSTUNREACH|ENETUNREACH/],
  ["credentials", /invalid login|missing credentials|(^|\s)53[045][ -]/i],
  ["recipient", /recipients were rejected: 5/i],
  ["busy", /(^|: )4\d\d[ -]|response=4\d\d/],
  ["refused", /(^|: )5\d\d[ -]|response=5\d\d/],
  ["certificate", /certificate|ssl|tls/i],
  ["silent", /timeout|timed out|never received|ECONNRESET|closed/i],
] as const;

export interface Failure {
  /** Its plain words are under `failures` in `firm.json`. */
  cause: (typeof causes)[number][0] | "other";
  /** The service's own words, for whoever runs the server. */
  answer: string;
}

export function explainFailure(answer: string): Failure {
  const [cause = "other"] = causes.find(([, pattern]) => pattern.test(answer)) ?? [];
  return { cause, answer };
}
