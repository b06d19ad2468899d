/** What each of Meta's error codes means to a person, and what is done about it. */

/** Ours, for what happens before Meta answers. */
export const ownCodes = { unreachable: -1, notConnected: -2, linkWithheld: -3, noTemplate: -4, withheld: -5 };

export const windowClosedCode = 131_047;
export const mediaCode = 131_053;
export const templateCode = 132_001;

/** `alert` also drops the message. `wait` drops it, and holds back a person's retry for a day. */
type Action = "retry" | "wait" | "drop" | "alert";

type Codes = (number | readonly [from: number, to: number])[];

const table = {
  unreachable: ["retry", [ownCodes.unreachable]],
  unavailable: ["retry", [1, 2, 131_000, 131_016, 131_057, 133_004]],
  throttled: ["retry", [4, 80_007, 130_429, 131_056]],
  marketingCap: ["wait", [131_049]],
  malformed: ["drop", [100, 131_008, 131_009]],
  undeliverable: ["drop", [131_026]],
  notOnTestList: ["drop", [131_030]],
  windowClosed: ["drop", [windowClosedCode]],
  optedOut: ["drop", [131_050]],
  media: ["drop", [[131_051, mediaCode]]],
  template: ["drop", [[132_000, 132_016], 131_062]],
  notConnected: ["drop", [ownCodes.notConnected]],
  linkWithheld: ["drop", [ownCodes.linkWithheld]],
  noTemplate: ["drop", [ownCodes.noTemplate]],
  withheld: ["drop", [ownCodes.withheld]],
  token: ["alert", [0, 190]],
  permission: ["alert", [3, 10, [200, 299]]],
  restricted: ["alert", [368, 131_031, 131_048]],
  payment: ["alert", [131_042]],
  other: ["drop", []],
} satisfies Record<string, [Action, Codes]>;

type FailureReason = keyof typeof table;

export const failureReasons = Object.keys(table) as [FailureReason, ...FailureReason[]];

export function explainCode(code: number): { reason: FailureReason; action: Action } {
  const holds = (codes: Codes): boolean =>
    codes.some((each) => (typeof each === "number" ? each === code : code >= each[0] && code <= each[1]));
  const reason = failureReasons.find((name) => holds(table[name][1])) ?? "other";
  return { reason, action: table[reason][0] };
}
