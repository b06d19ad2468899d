import type { Reason } from "~/platform/refusal";

/** What a reader answers for a cell that it will not guess at. It is returned: a file may hold thousands. */
export class Unreadable {
  readonly reason: Reason;

  constructor(code: Reason["code"], value: string, more: Reason["values"] = {}) {
    this.reason = { code, values: { ...more, value: value.slice(0, 80).toWellFormed() } };
  }
}
