import { getCountries, getCountryCallingCode } from "libphonenumber-js";
import { v5 as idFromName } from "uuid";
import { noInput } from "~/access/operation.server";
import { countryName } from "~/features/contacts/countries.server";
import { byName } from "~/platform/names";
import { flagSize } from "./flags";
import { define } from "./records.server";

const codes = getCountries();

export const listCountries = define({
  input: noInput,

  run: ({ language }) =>
    Promise.resolve(
      codes
        .map((code, place) => ({
          id: idFromName(code, idFromName.URL),
          iso: code.toLowerCase(),
          name: countryName(code, language),
          code: `+${getCountryCallingCode(code)}`,
          flagImagePos: `0px ${-place * flagSize.height}px`,
        }))
        .sort(byName(language)),
    ),
});

export type Country = Awaited<ReturnType<typeof listCountries>>[number];

/** One column of flags. Each is a picture of its own, since their drawings reuse one another's ids. */
export async function drawFlags(): Promise<string> {
  const flags: Partial<Record<string, unknown>> = await import("country-flag-icons/string/3x2");
  const { width, height } = flagSize;
  const pictures = codes.map(
    (code, place) =>
      `<image y="${place * height}" width="${width}" height="${height}" href="data:image/svg+xml,${encodeURIComponent(String(flags[code]))}"/>`,
  );
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${codes.length * height}">${pictures.join("")}</svg>`;
}
