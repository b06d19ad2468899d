import { z } from "zod";
import { failWith, optional, text } from "~/platform/input/fields.server";
import { parseWebAddress } from "~/platform/outbound/guard.server";
import { invalidField } from "~/platform/refusal";
import { readPart } from "./parts";
import type { Source } from "./reading/read-source.server";
import { asUnreadable } from "./reading/unreadable";

/** As a browser reads it: https if no scheme was typed, and nothing after the #, which no site is sent. */
function completeAddress(typed: string): string {
  const url = parseWebAddress(/^[a-z]+:(?!\d)/i.test(typed) ? typed : `https://${typed}`);
  if (url) url.hash = "";
  return url?.href ?? typed;
}

export const sourceFields = z.object({
  url: text(2000)
    .overwrite(completeAddress)
    .refine((value) => !value || parseWebAddress(value), failWith("watches.invalid")),
  part: optional(text(500).refine(readPart, failWith("watches.partMissing"))),
  selector: optional(text(500)),
});

type Fields = z.output<typeof sourceFields>;

export const toSource = ({ url, part, selector }: Fields): Source => ({
  url,
  selector: selector ?? part ?? null,
});

/** For a `catch`: puts the cause beside the field that can mend it. */
export const refuseSource =
  ({ selector }: Fields) =>
  (error: unknown): never => {
    const { reason, values } = asUnreadable(error);
    const isOfPart = ["badSelector", "partMissing", "partEmpty", "tooLong"].includes(reason);
    const partField = selector ? "selector" : "part";
    throw invalidField(isOfPart ? partField : "url", `watches.${reason}`, values);
  };
