import { z } from "zod";
import type { Utm } from "~db/schema/leads";
import { anyText } from "~/platform/input/fields.server";

/** A value in a link. The visitor cannot mend it, so a long or repeated one is cut down and never refused. */
export const linkValue = (maximum: number) =>
  z
    .preprocess((sent) => {
      const [first] = [sent].flat();
      return typeof first === "string" ? first.normalize().slice(0, maximum) : "";
    }, anyText(maximum))
    .optional();

export const utmFields = z.object({
  utm_source: linkValue(200),
  utm_medium: linkValue(200),
  utm_campaign: linkValue(200),
  utm_term: linkValue(200),
  utm_content: linkValue(200),
});

export function readUtm(input: z.output<typeof utmFields>): Utm {
  const given = utmFields.keyof().options.filter((name) => input[name]);
  return Object.fromEntries(given.map((name) => [name.replace("utm_", ""), input[name]]));
}
